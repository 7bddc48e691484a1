// What GCC calls for +, - and * on floats.
#pragma once

float __addsf3(float x, float y);
float __subsf3(float x, float y);
float __mulsf3(float x, float y);
