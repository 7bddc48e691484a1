# Half the usual reserve for the stack, to fit the Nexys 3. `make sim` reports the stack's peak.
STACK_BYTES_invaders := 1024
