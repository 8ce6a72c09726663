sde_component(check
  SOURCES attributes.cpp build_tree.cpp check.cpp context.cpp costs.cpp declarations.cpp
          evaluate.cpp families.cpp leaves.cpp members.cpp modules.cpp nesting.cpp order.cpp references.cpp relations.cpp
          resolve_draft.cpp symbols.cpp words.cpp
  LINKS sde_layout)
