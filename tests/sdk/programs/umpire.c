// Says on the serial port when a game is won. It is linked with --wrap=frame_present.
#include <rvcade.h>
#include <stdio.h>

void present(void) __asm__("__real_frame_present");
void present_and_judge(void) __asm__("__wrap_frame_present");

void present_and_judge(void) {
    static bool said;
    present();
    if (first_game[0]->state->won && !said) {
        said = puts("won") >= 0;
    }
}
