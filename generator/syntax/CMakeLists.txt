sde_component(syntax
  SOURCES lexer.cpp literals.cpp load.cpp parse.cpp recovery.cpp token_stream.cpp
          tree_builder.cpp
  LINKS sde_diagnostics)
target_link_libraries(sde_syntax PRIVATE sde_grammar)
