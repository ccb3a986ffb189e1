// The browser's TextDecoder, for unicode.cpp. Embind could do this, but would add much to the site's size.
addToLibrary({
    $decoders: [],
    waka_open_decoder__deps: ["$decoders", "$UTF8ToString"],
    waka_open_decoder: (encoding) => {
        let number = 0;
        while (decoders[number]) number++;
        decoders[number] = new TextDecoder(UTF8ToString(encoding), { ignoreBOM: true }); // so it is kept
        return number;
    },
    waka_close_decoder: (number) => {
        decoders[number] = undefined;
    },
    waka_decode: (number, bytes, size, stream, out, room) => {
        const text = decoders[number].decode(HEAPU8.subarray(bytes, bytes + size), { stream: Boolean(stream) });
        return new TextEncoder().encodeInto(text, HEAPU8.subarray(out, out + room)).written;
    },
});
