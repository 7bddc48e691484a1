# The launcher and every game share RAM, so the stack is sized by measurement: test-visits checks it.
STACK_BYTES_launcher := 4608
STACK_BYTES_launcher-400 := $(STACK_BYTES_launcher)
