// How the host starts Java code, and how its natives throw.
#include "api/session.hpp"
#include "core/descriptors.hpp"
#include "core/memory.hpp"
#include "core/threads.hpp"

namespace vm {
namespace {

constexpr Text kMainDescriptor = "([Ljava/lang/String;)V";

Method find_static(Class type, Text name, Text descriptor) {
  for (Class owner = type; owner && !name.starts_with('<'); owner = owner.super()) {
    if (const Method method = find_method(owner, name, descriptor); method && method.is(kStatic)) {
      return method;
    }
  }
  return fail(Trap::noMethod, "static %.%%", {type, name, descriptor});
}

// The verifier has trusted the descriptor, so the host must be held to it.
sdevm_ref keep_argument(sdevm_ref given, Text type) {
  const Ref object = referent(handle_of(given));
  const Class declared = is_null(object) ? Class{} : find_class(class_name_of(type));
  if (declared && !is_subtype(class_of(object), declared)) {
    return fail(Trap::misuse, "an argument is a %, and not a %", {class_of(object), declared});
  }
  return declared ? host_ref(new_handle(object, &machine().call.handles)) : nullptr;
}

bool keep_arguments(Parameters parameters, const sdevm_value* arguments) {
  HostCall& call = machine().call;
  if (parameters.count() > call.capacity) {
    const u32 capacity = std::bit_ceil(parameters.count());
    auto* larger = allocate<sdevm_value>(capacity);
    if (larger == nullptr) {
      return false;
    }
    call.arguments = larger;
    call.capacity = capacity;
  }
  free_chain(&call.handles);
  sdevm_value* kept = call.arguments;
  for (const Text type : parameters) {
    *kept = *arguments++;
    if (is_reference(type)) {
      kept->ref = keep_argument(kept->ref, type);
    }
    ++kept;
  }
  return !has_failed();
}

bool start_call(Method method, const sdevm_value* arguments) {
  Machine& vm = machine();
  if (vm.has_exited || vm.call.thread != nullptr) {
    return fail(Trap::misuse, vm.has_exited ? "the machine has exited" : "a call is still running");
  }
  if (!method) {
    return false;
  }
  const Parameters parameters(method.descriptor().text());
  if (!keep_arguments(parameters, arguments)) {
    return false;
  }
  vm.call.method = method.offset;
  vm.call.outcome = SDEVM_PAUSED;
  vm.call.result = {.j = 0};
  threads_handle_set_object(vm.call.result_handle, Ref{});
  vm.call.thread = start_thread(Trap::runCall, method.owner().offset,
                                is_reference(parameters.result()) ? 1 : 0, kNormalPriority, false);
  return vm.call.thread != nullptr;
}

sdevm_ref new_strings(const char* const* texts, Handle** chain) {
  usize count = 0;
  while (texts != nullptr && texts[count] != nullptr) {
    ++count;
  }
  Handle* array = new_handle(new_array(find_class("[Ljava/lang/String;"), count), chain);
  for (usize index = 0; index < count && !has_failed(); ++index) {
    const Ref string = new_string(texts[index]);
    while (heap_settle(referent(array))) {
    }
    objects_references_set_items(locate<objects_references_t>(referent(array)), index, string);
  }
  return host_ref(array);
}

bool launch(Class type, const char* const* arguments, const char* const* properties) {
  const Method main = find_static(type, "main", kMainDescriptor);
  if (main && !main.is(kPublic)) {
    return fail(Trap::inaccessible, "% is not public", {main});
  }
  const Class launcher = main ? find_class("sde/internal/Launcher") : Class{};
  if (!launcher) {
    return false;
  }
  Handle* chain = nullptr;
  const sdevm_value values[] = {{.i = static_cast<i32>(type.offset)},
                                {.i = static_cast<i32>(main.offset)},
                                {.ref = new_strings(arguments, &chain)},
                                {.ref = new_strings(properties, &chain)}};
  const Text descriptor = "(II[Ljava/lang/String;[Ljava/lang/String;)V";
  const bool is_started =
      !has_failed() && start_call(find_static(launcher, "launch", descriptor), values);
  free_chain(&chain);
  return is_started;
}

Method find_thrown_constructor(Text name) {
  const Class type = find_host_class(name);
  if (!type) {
    return {};
  }
  if (!is_subtype(type, known(Known::throwable)) || type.is(kAbstract)) {
    return fail(Trap::incompatible, "% cannot be thrown", {type});
  }
  const Method constructor = find_method(type, "<init>", "(Ljava/lang/String;)V");
  return constructor ? constructor : fail(Trap::noMethod, "%.<init>(Ljava/lang/String;)V", {type});
}

}  // namespace

Class find_host_class(Text name) {
  const ScratchScope scope;
  char* spelt = scratch<char>(name.size());
  if (spelt == nullptr) {
    return {};
  }
  std::replace_copy(name.begin(), name.end(), spelt, '.', '/');
  return find_class(Text(spelt, name.size()));
}

}  // namespace vm

using namespace vm;

bool sdevm_call(sdevm* vm, const char* class_name, const char* name, const char* descriptor,
                const sdevm_value* arguments) {
  const Session session(vm);
  const Class type = find_host_class(class_name);
  return type && start_call(find_static(type, name, descriptor), arguments);
}

bool sdevm_launch(sdevm* vm, const char* class_name, const char* const* arguments,
                  const char* const* properties) {
  const Session session(vm);
  const Class type = class_name != nullptr ? find_host_class(class_name)
                                           : Class{image_header_get_main_class(image_header())};
  return type ? launch(type, arguments, properties) : fail(Trap::misuse, "no main class is named");
}

void sdevm_throw(sdevm* vm, const char* class_name, const char* message) {
  const Session session(vm);
  ForeignCall& call = machine().foreign;
  if (!call.is_running) {
    return;
  }
  call.thrown_constructor = find_thrown_constructor(class_name).offset;
  if (has_failed()) {
    const Thrown thrown = take_error();
    call.thrown = {thrown.trap, thrown.message.offset};
  }
  call.thrown_message = message != nullptr ? handle_of(local_ref(new_string(message))) : nullptr;
}
