// Places a class's fields: those of an instance after its superclass's and in their holes, and
// the others among the statics.
#include <bit>

#include "core/descriptors.hpp"
#include "core/errors.hpp"
#include "core/objects.hpp"
#include "loader/define.hpp"

namespace vm {
namespace {

struct Pin {
  Text owner;
  Text name;
  u32 offset;
};

// All the instance fields of the classes that objects.idl declares.
constexpr Pin kPins[] = {
    {"java/lang/String", "value", objects_string_OFFSETOF_value},
    {"java/lang/String", "hash", objects_string_OFFSETOF_hash},
    {"java/lang/Class", "type", objects_mirror_OFFSETOF_type},
    {"sde/internal/Task", "record", objects_task_OFFSETOF_record},
    {"sde/internal/Task", "releases", objects_task_OFFSETOF_releases},
    {"sde/internal/Task", "interrupted", objects_task_OFFSETOF_interrupted},
    {"sde/internal/Task", "dismissed", objects_task_OFFSETOF_dismissed},
};

u32 field_bytes(Text type) {
  if (is_reference(type)) {
    return objects_reference_cell_SIZEOF;
  }
  if (type == "Z" || type == "B") {
    return objects_byte_cell_SIZEOF;
  }
  if (type == "C" || type == "S") {
    return objects_short_cell_SIZEOF;
  }
  return slots_of(type) == 2 ? objects_long_cell_SIZEOF : objects_int_cell_SIZEOF;
}

// There is at most one hole of each size. The end grows only when no hole is large enough, and
// aligning it then leaves holes of just the sizes that are bits of the end, of which there are
// none yet; splitting a hole likewise leaves only sizes that were looked for and not found.
u32 take_place(classes_class_t* type, u32 bytes) {
  const auto rank = static_cast<u32>(std::countr_zero(bytes));
  for (u32 larger = rank; larger < classes_class_lengthof_holes(type); ++larger) {
    if (const u32 hole = classes_class_get_holes(type, larger); hole != 0) {
      classes_class_set_holes(type, larger, 0);
      for (u32 part = rank; part < larger; ++part) {
        classes_class_set_holes(type, part, hole + (1U << part));
      }
      return hole;
    }
  }
  u32 end = classes_class_get_instance_end(type);
  while (end % std::min<u32>(bytes, kGranule) != 0) {
    const int lowest = std::countr_zero(end);
    classes_class_set_holes(type, static_cast<usize>(lowest), end);
    end += 1U << lowest;
  }
  classes_class_set_instance_end(type, end + bytes);
  return end;
}

u32 place_in_instance(Class type, Field field, u32 bytes) {
  for (const Pin& pin : kPins) {
    if (type.name().text() == pin.owner && field.name().text() == pin.name) {
      const u32 end = std::max(classes_class_get_instance_end(type.record()), pin.offset + bytes);
      classes_class_set_instance_end(type.record(), end);
      return pin.offset;
    }
  }
  return take_place(type.record(), bytes);
}

u32 store_constant(const ClassFile& file, u32 index) {
  const u64 bits = file.tag(index) == Tag::string
                       ? intern(file.utf8(file.entry(index, Tag::string).half())).offset
                       : file.bits(index);
  classes_constant_t* constant = classes_constant_new(records());
  if (constant == nullptr) {
    return 0;
  }
  objects_wide_set_integer(classes_constant_at_value(constant), static_cast<i64>(bits));
  return offset_of(constant);
}

void place_static(const ClassFile& file, Field field, Bytes attributes) {
  const Text type = field.descriptor().text();
  const Bytes value = file.attribute(attributes, "ConstantValue");
  u32 offset = 0;
  if (!value.empty()) {
    offset = store_constant(file, Reader(value).half());
  } else {
    offset = is_reference(type) ? new_static_root()
                                : new_static(slots_of(type) * objects_int_cell_SIZEOF);
  }
  classes_field_set_is_constant(field.record(), !value.empty());
  classes_field_set_offset(field.record(), offset);
}

void inherit_layout(Class type) {
  classes_class_t* record = type.record();
  classes_class_set_instance_end(record, objects_instance_OFFSETOF_fields);
  if (type.super()) {
    const classes_class_t* super = type.super().record();
    classes_class_set_instance_end(record, classes_class_get_instance_end(super));
    classes_class_set_reference_fields(record, classes_class_get_reference_fields(super));
    std::copy_n(classes_class_at_holes(super, 0), classes_class_lengthof_holes(super),
                classes_class_at_holes(record, 0));
  }
}

}  // namespace

bool place_fields(Class type, const ClassFile& file, std::span<const SortedMember> fields) {
  // Outside an image, since the pre-loader copies only the fields that later classes can use.
  classes_field_table_t* table =
      classes_field_table_new(allocator_for(machine().memory), fields.size());
  if (table == nullptr) {
    return false;
  }
  classes_class_set_fields(type.record(), offset_of(table));
  for (usize index = 0; index < fields.size(); ++index) {
    classes_field_t* record = classes_field_table_at_items(table, index);
    classes_field_set_name(record, fields[index].name.offset);
    classes_field_set_descriptor(record, fields[index].descriptor.offset);
    classes_field_set_owner(record, type.offset);
    classes_field_set_access(record, fields[index].access);
    if ((fields[index].access & kStatic) != 0) {
      place_static(file, {offset_of(record)}, file.bytes.subspan(fields[index].attributes));
    }
  }

  inherit_layout(type);
  Buffer<u32> references;
  for (u32 bytes = objects_long_cell_SIZEOF; bytes > 0; bytes /= 2) {
    for (classes_field_t& record : type.fields()) {
      const Field field = {offset_of(&record)};
      if (!field.is(kStatic) && field_bytes(field.descriptor().text()) == bytes) {
        classes_field_set_offset(&record, place_in_instance(type, field, bytes));
        if (is_reference(field.descriptor().text())) {
          references.push(field.place());
        }
      }
    }
  }
  if (references.size() > 0) {
    const u32 inherited = classes_class_get_reference_fields(type.record());
    classes_class_set_reference_fields(type.record(), store_list(list_at(inherited), references));
  }
  if (classes_class_get_instance_end(type.record()) > kMostInstanceBytes) {
    return fail(Trap::pastLimit, "the fields of % take more than % bytes",
                {type, kMostInstanceBytes});
  }
  return !has_failed();
}

}  // namespace vm
