"""What SConstruct does to build the addon: compile it, and assemble its Python."""
