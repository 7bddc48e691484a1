edif2ngd top.edif top.ngo || exit 1
ngdbuild -p @PART@ -uc pins.ucf top.ngo rvcade.ngd || exit 1
map -w -ol high -t 1 -o mapped.ncd rvcade.ngd rvcade.pcf || exit 1
par -w -ol high mapped.ncd rvcade.ncd rvcade.pcf || exit 1
bitgen -w rvcade.ncd rvcade.bit || exit 1
