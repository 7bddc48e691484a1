# shellcheck shell=bash
# An Artix-7 with Vivado, which takes the same project as openXC7.

find_router() {
    require vivado 'install Vivado with Artix-7 support and source its settings64.sh. Its free tier is' \
        'Basic, which needs a licence file from AMD (up to 2025.2 it is ML Standard, which needs none)'
}

attempt() {
    vivado -mode batch -notrace -source vivado.tcl -tclargs "$SEED" 2>&1 | tee attempt.log && return
    grep -q '^missed timing' attempt.log && return "$MISSED_TIMING"
    if grep -qi '^ERROR.*licen[cs]e' attempt.log; then die "Vivado has no licence; get the free Basic one from AMD's site"; fi
    return 1
}
