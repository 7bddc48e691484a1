// What these tests share.
#pragma once

#include "support/test.h"
#undef fail // cmocka's; common/fail.h has a function of that name
