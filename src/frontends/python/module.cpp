#include "frontends/python/binding.hpp"

namespace waka::python {
namespace {

template <class Thrown>
nb::object bind_error(nb::module_& module, const char* name, nb::handle base, const char* doc) {
    const std::string qualified =
        nb::borrow<nb::str>(module.attr("__name__")).c_str() + std::string(".") + name;
    auto type = nb::steal(PyErr_NewExceptionWithDoc(qualified.c_str(), doc, base.ptr(), nullptr));
    if (!type.is_valid()) nb::raise_python_error();
    module.attr(name) = type;
    const auto translate = [](const std::exception_ptr& thrown, void* raised) {
        try {
            std::rethrow_exception(thrown);
        } catch (const Thrown& error) {
            PyErr_SetObject(static_cast<PyObject*>(raised), to_str(error.what()).ptr());
        }
    };
    nb::register_exception_translator(translate, type.inc_ref().ptr());
    return type;
}

}  // namespace
}  // namespace waka::python

NB_MODULE(_native, module) {
    using namespace waka::python;
    nb::set_leak_warnings(false);
    module.def("version", [] { return to_str(waka::version()); });
    const nb::object error = bind_error<waka::Error>(module, "Error", PyExc_Exception,
                                                     "Its text gives the place, the cause and a remedy.");
    bind_error<waka::SetNotFound>(module, "SetNotFound", error,
                                  "A set's name is in none of the ROM folders.");
    bind_emulator(module);
    bind_mazes(module);
    bind_testing(module);
}
