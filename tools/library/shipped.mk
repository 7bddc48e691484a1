# The games of fw/cartridges, which come with the launcher and live in its library.

$(SHIPPED_FOLDER): $(SHIPPED_CARTS) $(call remember,$(IMAGES)/cartridges,$(SHIPPED_CARTS))
	@rm -rf $@ && mkdir -p $@ $(SHIPPED_CARTS:%=&& cp % $@)

# The last step resets the console, which so shows its launcher.
.PHONY: keep-shipped
keep-shipped: $(LOADER_NEEDS) $(SHIPPED_CARTS)
	@$(foreach cart,$(SHIPPED_CARTS),$(LOADER) $(LOADER_OPTIONS) --keep $(cart) &&) $(LOADER) $(LOADER_OPTIONS) --library
