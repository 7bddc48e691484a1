// A block RAM's contents are parameters with numbered names. These list them from the highest down,
// each with a tail such as `= 0`.
`define EIGHT(name, tail) \
    name``7 tail, name``6 tail, name``5 tail, name``4 tail, name``3 tail, name``2 tail, name``1 tail, name``0 tail
`define SIXTEEN(name, tail) \
    name``F tail, name``E tail, name``D tail, name``C tail, name``B tail, name``A tail, name``9 tail, name``8 tail, \
    `EIGHT(name, tail)
`define SIXTY_FOUR(name, tail) \
    `SIXTEEN(name``3, tail), `SIXTEEN(name``2, tail), `SIXTEEN(name``1, tail), `SIXTEEN(name``0, tail)

`define XILINX_PARAMETERS parameter logic [255:0] `SIXTY_FOUR(INIT_, = 0), `EIGHT(INITP_0, = 0);
`define XILINX_DATA {`SIXTY_FOUR(INIT_,)}
`define XILINX_PARITY {`EIGHT(INITP_0,)}
`define LATTICE_PARAMETERS parameter logic [319:0] `SIXTY_FOUR(INITVAL_, = 0);
`define LATTICE_CONTENTS {`SIXTY_FOUR(INITVAL_,)}
