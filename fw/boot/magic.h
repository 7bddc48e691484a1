// The second word of an image. They change if old and new cannot work together.
#pragma once

#define IMAGE_MAGIC 0xb2435652          // "RVC" and a byte that is no text; it opens a greeting too
#define IMAGE_MAGIC_LAUNCHER 0xb24c5652 // the program to which kept games return
#define IMAGE_MAGIC_KEPT 0xffffffff     // a game as the library holds it, which a reset ends
