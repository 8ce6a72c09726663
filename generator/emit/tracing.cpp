#include "emit/tracing.hpp"

#include <algorithm>

#include "emit/sizes.hpp"
#include "emit/spelling.hpp"

namespace sde::emit {
namespace {

// A piece that holds references, or a member with a `@trace` function.
struct Stop {
  NodeId node = kNone;
  // The piece whose address is the stop's place in the walk.
  NodeId piece = kNone;
  std::vector<std::string> conditions;
};

void gather(const Frame& frame, NodeId node, std::vector<std::string>& conditions,
            std::vector<Stop>& stops) {
  const Type& type = frame.type;
  if (!type.is_dissolved(node) || type.nodes[node].tracer != kNone) {
    NodeId first = kNone;
    type.for_each_piece(node, [&](NodeId piece) {
      first = type.nodes[piece].width ? first : std::min(first, piece);
    });
    stops.push_back({node, first, conditions});
    return;
  }
  type.for_each_child(node, [&](NodeId child) {
    if (!type.nodes[child].holds_references) {
      return;
    }
    const std::size_t outer = conditions.size();
    if (std::string condition = arm_condition(frame, child); !condition.empty()) {
      conditions.push_back(std::move(condition));
    }
    gather(frame, child, conditions, stops);
    conditions.resize(outer);
  });
}

// Writes the walk in the order of addresses, which is what lets one offset serve as the cursor.
class Walker {
 public:
  Walker(Text& out, bool drops) : out_(out), drops_(drops) {}

  void walk(const Frame& frame, NodeId node) {
    if (!frame.type.nodes[node].holds_references) {
      return;
    }
    std::vector<Stop> stops;
    std::vector<std::string> conditions;
    gather(frame, node, conditions, stops);
    std::ranges::stable_sort(stops, {}, [&](const Stop& stop) {
      return address_order(frame.type, frame.layout, stop.piece);
    });
    for (const Stop& stop : stops) {
      const int depth = out_.depth();
      open_if(join(stop.conditions, " && "));
      if (frame.type.nodes[stop.node].tracer != kNone) {
        trace(frame, stop);
      } else {
        walk_piece(frame, stop.node);
      }
      out_.close_to(depth);
    }
  }

  // The visitor may write anywhere, so the compiler would not keep the bounds out of the loop.
  void walk_array(const Frame& frame, NodeId array, std::string first) {
    const std::string index = frame.index_of(array);
    out_.open("");
    out_.line("char *const {}_array = {};", index, frame.address(array));
    out_.line("const size_t {}_stride = {};", index, stored_stride(frame, array + 1));
    out_.line("const size_t {}_end = {};", index, live_length(frame, array));
    if (!drops_) {
      first = fmt::format("sde_walk_first(walk, {0}_array, {0}_stride)", index);
    }
    out_.open("for (size_t {0} = {1}; {0} < {0}_end; ++{0})", index, first);
    walk(frame.anchored(array + 1, fmt::format("{0}_array + {0} * {0}_stride", index)), array + 1);
    out_.close();
    out_.close();
  }

 private:
  void open_if(const std::string& condition) {
    if (!condition.empty()) {
      out_.open("if ({})", condition);
    }
  }

  void pause_unless(const std::string& call) {
    out_.open("if (!{})", call);
    out_.line("return false;");
    out_.close();
  }

  void visit(const std::string& slot) {
    if (drops_) {
      out_.line("sde_drop_slot(self, {});", slot);
    } else {
      pause_unless(fmt::format("sde_walk_slot(walk, {}, visit, context)", slot));
    }
  }

  void trace(const Frame& frame, const Stop& stop) {
    const std::string tracer = frame.internal_name("trace", stop.node);
    if (drops_) {
      out_.line("{}({}, sde_drop_slot, self);", tracer, frame.object);
    } else {
      pause_unless(fmt::format("sde_walk_traced(walk, &tracing, {}, {}, {})",
                               frame.address(stop.piece), tracer, frame.object));
    }
  }

  void walk_piece(const Frame& frame, NodeId piece) {
    switch (frame.type.nodes[piece].kind) {
      case Node::Kind::reference:
        visit(fmt::format("sde_ref_slot({})", frame.address(piece)));
        break;
      case Node::Kind::word:
        out_.open("if (sde_refers_{}({}))", frame.type.c_name, frame.address(piece));
        visit(fmt::format("sde_word_slot_{}({})", frame.type.c_name, frame.address(piece)));
        out_.close();
        break;
      case Node::Kind::embedded:
        walk(Frame(frame, piece), kRoot);
        break;
      case Node::Kind::array:
        walk_array(frame, piece, "0");
        break;
      default:
        frame.type.for_each_child(piece, [&](NodeId arm) {
          const int depth = out_.depth();
          open_if(frame.type.nodes[arm].holds_references ? arm_condition(frame, arm) : "");
          walk(frame, arm);
          out_.close_to(depth);
        });
    }
  }

  Text& out_;
  bool drops_;
};

void define_tracer_calls(Text& out, const Frame& frame) {
  const Type& type = frame.type;
  for (NodeId node = 1; node < type.nodes.size(); ++node) {
    if (type.nodes[node].tracer == kNone || type.is_inherited(node)) {
      continue;
    }
    const Function& function = type.functions[type.nodes[node].tracer];
    declare_function(out, function, "void", fmt::format("{}_t *, sde_visitor, void *", type.c_name),
                     frame.context);
    out.open("SDE_INLINE void {}(void *sde_self, sde_visitor sde_visit, void *sde_context)",
             frame.internal_name("trace", node));
    out.line("{}(({}_t *)sde_self, sde_visit, sde_context);", function.name.text, type.c_name);
    out.close();
  }
}

void define_walk(Text& out, const Frame& frame, std::string_view form, std::string_view name) {
  out.open("{} bool sde_{}_{}(void *self, sde_visitor visit, void *context, sde_cursor *cursor)",
           form, name, frame.type.c_name);
  out.line("const sde_walk walk = sde_start_walk(self, cursor);");
  if (frame.type.has_tracer) {
    out.line("sde_tracing tracing = {{visit, context, 0, 0, 0, false}};");
  }
  Walker(out, false).walk(frame, kRoot);
  out.line("return true;");
  out.close();
}

}  // namespace

void define_tracing(Text& out, const Frame& frame) {
  const Type& type = frame.type;
  if (!type.root().holds_references) {
    return;
  }
  define_tracer_calls(out, frame);
  if (!type.is_abstract) {
    define_walk(out, frame, "SDE_ALWAYS_INLINE", "visit");
  }
  if (frame.context.has_barrier() && !type.is_dynamic() && !type.has_tracer &&
      !type.has_unnamed_accessors()) {
    define_walk(out, frame, "SDE_INLINE", "walk");
  }
}

void drop_references(Text& out, const Frame& frame, NodeId node) {
  Walker(out, true).walk(frame, node);
}

void drop_elements(Text& out, const Frame& frame, NodeId array, const std::string& first) {
  Walker(out, true).walk_array(frame, array, first);
}

void enter(Text& out, const Frame& frame, NodeId from, NodeId target, Elements elements) {
  if (frame.type.contains(target, from)) {
    return;
  }
  const NodeId parent = frame.type.nodes[target].parent;
  enter(out, frame, from, parent, elements);
  if (frame.type.nodes[parent].kind == Node::Kind::array) {
    out.open(
        "for (size_t {0} = 0; {0} < {1}; ++{0})", frame.index_of(parent),
        elements == Elements::live ? live_length(frame, parent) : stored_length(frame, parent));
  } else if (const std::string condition = arm_condition(frame, target); !condition.empty()) {
    out.open("if ({})", condition);
  }
}

}  // namespace sde::emit
