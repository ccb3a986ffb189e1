# cases/ holds generated sets with MAME 0.251's results: `tools/compare-mame CASE --frames 40 --store cases`.
# Each kit's is made with `--frames 50 --store-small`, since some sets are large. Its name makes the set again.
set(compare ${PROJECT_SOURCE_DIR}/tools/compare-mame --waka $<TARGET_FILE:waka> --jobs 1)
add_test(NAME mame.StoredCasesAgree COMMAND ${compare} --stored ${CMAKE_CURRENT_SOURCE_DIR}/cases)
add_test(NAME mame.StoredCasesAgreeWithNoShortcuts
         COMMAND ${compare} --stored ${CMAKE_CURRENT_SOURCE_DIR}/cases --every-cycle)
add_test(NAME mame.TheToolsWork COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/tools_test.py $<TARGET_FILE:waka>)
add_test(NAME mame.TheModelFitsTheOriginalsLoad
         COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/load_model_test.py $<TARGET_FILE:waka> ${PROJECT_SOURCE_DIR}/tools)
