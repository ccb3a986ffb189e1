#include "waka/testing.hpp"

#include <nanobind/stl/vector.h>

#include "frontends/python/binding.hpp"

namespace waka::python {

void bind_testing(nb::module_& module) {
    using namespace nb::literals;
    nb::class_<TestResult> result(module, "TestResult");
    using enum TestResult::Status;
    nb::enum_<TestResult::Status> status(result, "Status");
    status.value("PASSED", Passed).value("FAILED", Failed).value("BROKEN", Broken).value("SKIPPED", Skipped);
    result.def_ro("status", &TestResult::status);
    result.def_prop_ro("report", [](const TestResult& self) { return to_str(self.report); });
    result.def_prop_ro("warnings", [](const TestResult& self) { return to_strs(self.warnings); });

    module.def(
        "is_test_file", [](const Path& file) { return is_test_file(file); }, "file"_a);
    module.def(
        "run_test",
        [](const Path& file, const Path& failures) {
            bool has_raised = false;
            TestResult outcome = [&] {
                WithoutGil released;
                return run_test(file, failures, [&] { return !(has_raised = !released.may_go_on()); });
            }();
            if (has_raised) nb::raise_python_error();
            return outcome;
        },
        "file"_a, "failures"_a);
}

}  // namespace waka::python
