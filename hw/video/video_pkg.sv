// What the parts of the video engine pass to each other.
package video_pkg;
  localparam int STRIP = 8;  // the most pixels that are painted in one clock

  // A line is started this many system clocks before its first pixel is read. Two layers and a
  // full budget of sprites take DRAW_CLOCKS; the rest is for crossing between the clocks.
  localparam int DRAW_CLOCKS = 1392;
  localparam int LEAD_CLOCKS = DRAW_CLOCKS + 9;

  // From a sprite's slot to the address of its word, which leaves an affine one time to multiply.
  localparam int SPRITE_CLOCKS = 12;

  // A word of video RAM.
  typedef logic [14:0] address_t;

  // How to paint that word. Widths are powers of two, given as shifts.
  typedef struct packed {
    logic        valid;        // or else it is only being read
    logic [10:0] x;            // of the leftmost pixel, signed
    logic [1:0]  width;        // of the strip, on the screen
    logic [1:0]  zoom;         // the width of each of the word's pixels there
    logic [2:0]  first;        // the nibble at which the strip begins, after the flip
    logic        flip;
    logic        deep;         // a pixel is a byte, and has no palette
    logic [3:0]  palette;
    logic        translucent;
    logic        add;          // how it is so
    logic        opaque;       // paint colour 0 too, which wipes out the line before last
    logic        empty;        // take every colour to be 0
  } strip_t;

  // A pixel of the line buffer. A solid colour goes into both planes, and blends with itself.
  typedef struct packed {
    logic       add;    // or else take the mean
    logic [7:0] over;   // the topmost palette entry; 0 is the backdrop
    logic       bare;   // `under` is not solid, so take the backdrop
    logic [7:0] under;  // the topmost solid entry
  } pixel_t;
  localparam int PIXEL_BITS = 18;

  // A write to the line buffer. Bank b holds the pixels whose x is b modulo STRIP.
  typedef struct packed {
    logic [STRIP-1:0]   write_over;
    logic [STRIP-1:0]   write_under;
    logic [STRIP*7-1:0] column;       // x / STRIP
    logic [STRIP*8-1:0] entry;
    logic               translucent;
    logic               add;
  } banks_t;

  // What is done to the colours of a whole line.
  typedef struct packed {
    logic        page;
    logic        has_backdrop;  // or else it is the page's colour 0
    logic [11:0] backdrop;
    logic [11:0] fade_to;
    logic        faded;         // all the way
    logic [3:0]  fade;          // or else by so many sixteenths
  } tint_t;
  localparam int TINT_BITS = 31;
endpackage
