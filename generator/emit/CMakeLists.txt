sde_component(emit
  SOURCES accessors.cpp allocation.cpp c_struct.cpp cells.cpp context.cpp declarations.cpp
          definitions.cpp emit.cpp families.cpp formulas.cpp frame.cpp leaf_accessors.cpp
          module_graph.cpp names.cpp plan.cpp setters.cpp sizes.cpp spelling.cpp text.cpp
          tracing.cpp values.cpp windows.cpp words.cpp
  LINKS sde_layout)

include("${PROJECT_SOURCE_DIR}/cmake/Embed.cmake")
set(embedded "${CMAKE_CURRENT_BINARY_DIR}/embedded")
sde_embed_headers("${embedded}/support_header.hpp" kSupport
  compiler.h checks.h access.h bits.h sizes.h counts.h allocator.h arena.h pool.h slots.h)
sde_embed_headers("${embedded}/support_barriers.hpp" kBarrierSupport barriers.h)
target_include_directories(sde_emit SYSTEM PRIVATE "${embedded}")
