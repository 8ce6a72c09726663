sde_component(model
  SOURCES c_words.cpp infix.cpp model.cpp
  LINKS sde_syntax)
