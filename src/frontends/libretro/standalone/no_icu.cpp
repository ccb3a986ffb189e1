// Linked in place of ICU, whose static library cannot go into a core. It finds no byte order mark, so the
// core takes all text for UTF-8, and never opens a converter.
#include <unicode/ucnv.h>

const char* ucnv_detectUnicodeSignature(const char*, int32_t, int32_t*, UErrorCode*) { return nullptr; }

UConverter* ucnv_open(const char*, UErrorCode* status) {
    *status = U_UNSUPPORTED_ERROR;
    return nullptr;
}

void ucnv_close(UConverter*) {}

void ucnv_convertEx(UConverter*, UConverter*, char**, const char*, const char**, const char*, UChar*, UChar**,
                    UChar**, const UChar*, UBool, UBool, UErrorCode* status) {
    *status = U_UNSUPPORTED_ERROR;
}
