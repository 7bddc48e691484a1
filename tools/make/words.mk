# How the SDK's make and a project's both pass words to the scripts here, which fill $(TABLE).

quote = '$(subst ','\'',$1)'
# $(call ask,COMMAND) is what the command prints. If it fails, make stops with that.
ask = $(call answer,$(shell $1))
answer = $(if $(filter 0,$(.SHELLSTATUS)),$1,$(error $1))

table = $(sort $(patsubst $1:%,%,$(filter $1:%,$(TABLE))))
from = $(foreach name,$2,$(if $(filter $1,$(origin $(name))),$(name)))
as_given = $(foreach name,$1,$(call quote,$(name)=$(value $(name))))
# $(call check_settings,GOALS,MAKEFILES THAT MAY DECLARE MORE,SDK)
check_settings = $(call ask,$3/tools/make/check_settings.sh $(call quote,$1) "$$(echo $2)" '$(INHERITED)' \
    $(call as_given,$(call from,command,$(.VARIABLES))))
