# Places and routes Yosys's netlist, and writes rvcade.bit if timing is met.
# An argument n picks the n-th placement strategy; Vivado has no seeds.

cd [file dirname [file normalize [info script]]]
set strategies {Default Explore ExtraTimingOpt ExtraNetDelay_high AltSpreadLogic_medium}
set attempt [expr {[info exists argv] && [string is integer -strict $argv] ? $argv - 1 : 0}]
file delete rvcade.bit

read_edif top.edif
link_design -part @PART@ -top top
read_xdc pins.xdc
read_xdc vivado.xdc
opt_design
place_design -directive [lindex $strategies [expr {$attempt % [llength $strategies]}]]
route_design
report_utilization -file utilization.txt
report_timing_summary -file timing.txt

foreach check {-setup -hold} {
    if {[get_property SLACK [get_timing_paths -max_paths 1 -nworst 1 $check]] < 0} {
        error "missed timing"
    }
}
write_bitstream -force rvcade.bit
