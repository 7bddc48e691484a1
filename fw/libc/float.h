// What GCC calls for arithmetic on floats, to compare them, and to convert them to and from ints.
#pragma once

float __addsf3(float x, float y);
float __subsf3(float x, float y);
float __mulsf3(float x, float y);
float __divsf3(float x, float y);

// Each result stands to 0 as x does to y. With a NaN, it fails the test that the function is named
// for.
int __lesf2(float x, float y);
int __ltsf2(float x, float y);
int __eqsf2(float x, float y);
int __nesf2(float x, float y); // which a NaN passes
int __gesf2(float x, float y);
int __gtsf2(float x, float y);

// What is out of range, and a NaN, gives the end of the range that its sign points to.
int __fixsfsi(float x);
unsigned __fixunssfsi(float x);
float __floatsisf(int number);
float __floatunsisf(unsigned number);
