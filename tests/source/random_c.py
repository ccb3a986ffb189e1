"""Random programs in C, and what their variables hold at each `mark`, worked out here in Python."""

import operator
import random
from dataclasses import dataclass

BITS = {"uint8_t": 8, "int8_t": 8, "uint16_t": 16, "int16_t": 16, "uint32_t": 32}
TYPES = ["uint8_t"] * 5 + ["uint16_t"] * 3 + ["int8_t", "int16_t", "uint32_t"]
POINTER = "uint8_t *"
OPERATORS = {"+": operator.add, "-": operator.sub, "^": operator.xor, "&": operator.and_, "|": operator.or_}
TABLE = 0x4d00
HEADING = """#include <stdint.h>
#define TWICE(x) x += x
volatile uint8_t __at(0x4c00) mark;
volatile uint8_t __at(0x4c01) done;
volatile uint16_t __at(0x4c02) port;
uint8_t __at(0x4d00) table[16];
static void bump(uint8_t *to) { *to += 3; }
static inline uint8_t halve(uint8_t value) { return value >> 1; }
"""


def wrap(value, kind):
    bits = BITS.get(kind, 16)
    value &= (1 << bits) - 1
    return value - (1 << bits) if kind.startswith("int") and value >> bits - 1 else value


@dataclass(eq=False)
class Variable:
    name: str
    kind: str
    is_locked: bool = False  # a loop's counter


@dataclass
class Function:
    name: str
    result: str
    parameters: list
    run: object = None


class Leave(Exception):
    """`break`, `continue` or `return`."""


class Program:
    """Each part is made as its text and a function that runs it on a dict of values by Variable."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.functions, self.marks, self.calls, self.made = [], [], [], 0
        self.memory = {"port": 0} | dict.fromkeys(range(16), 0)
        lines = HEADING.splitlines()
        for number in range(4):
            lines += self.function(f"f{number}")
        lines.append("void main(void) {")
        for function in self.functions * 2:
            arguments = [TABLE if each.kind == POINTER else wrap(self.random.randrange(999), each.kind)
                         for each in function.parameters]
            texts = ["table" if each.kind == POINTER else str(value)
                     for each, value in zip(function.parameters, arguments)]
            lines.append(f"    {function.name}({', '.join(texts)});")
            self.calls = [{}]
            function.run(arguments)
        self.text = "\n".join(lines + ["    done = 1;", "    for (;;) {}", "}", ""])

    def function(self, name):
        kinds = self.random.choices(TYPES + [POINTER], k=self.random.randrange(4))
        function = Function(name, self.random.choice(TYPES[:-1]),
                            [Variable(letter, kind) for letter, kind in zip("abc", kinds)])
        self.result = function.result
        scope = list(function.parameters)
        lines, body = self.block(scope, 0, False, self.random.randrange(5, 10))
        last, leave = self.return_statement(scope)

        def run(arguments):
            values = {each: wrap(value, each.kind) for each, value in zip(function.parameters, arguments)}
            try:
                body(values)
                leave(values)
            except Leave as left:
                return wrap(left.args[1], function.result)

        function.run = run
        self.functions.append(function)
        parameters = ", ".join(f"{each.kind} {each.name}" for each in function.parameters) or "void"
        return [f"{function.result} {name}({parameters}) {{", *lines, "    " + last[0], "}",
                f"{function.result} (*const to_{name})({parameters}) = {name};"]

    def block(self, scope, depth, in_loop, length):
        lines, steps, outer = [], [], len(scope)
        for _ in range(length):
            makers = [self.declaration] * (3 if depth == 0 else 1) + [self.assignment] * 3 + [self.store] * 2
            makers += [self.call, self.pointer] + [self.branch, self.loop, self.switch] * (depth < 2)
            for maker in [self.random.choice(makers)] + [self.mark] * (self.random.random() < 0.5):
                text, step = maker(scope, depth, in_loop, outer)
                if len(text) == 1 and lines and lines[-1].endswith(";") and self.random.random() < 0.04:
                    lines[-1] += " " + text[0]
                else:
                    lines += ["    " + each for each in text]
                steps.append(step)

        def run(values):
            for step in steps:
                step(values)

        return lines, run

    def inner(self, scope, depth, in_loop):
        return self.block(list(scope), depth + 1, in_loop, self.random.randrange(1, 4))

    @staticmethod
    def visible(scope, pointers=False):
        return [each for each in {each.name: each for each in scope}.values()
                if (each.kind == POINTER) == pointers]

    def operand(self, scope):
        numbers, pointers, chance = self.visible(scope), self.visible(scope, True), self.random.random()
        if chance < 0.1:
            return "port", lambda values: self.memory["port"]
        if chance < 0.2 and pointers:
            pointer = self.random.choice(pointers)
            return f"*{pointer.name}", lambda values: self.memory[values[pointer] - TABLE]
        if chance < 0.35 or not numbers:
            number = self.random.randrange(100)
            return str(number), lambda values: number
        variable = self.random.choice(numbers)
        if chance < 0.45:
            return f"table[{variable.name} & 15]", lambda values: self.memory[values[variable] & 15]
        if chance < 0.5:
            return f"halve({variable.name})", lambda values: (values[variable] & 255) >> 1
        if chance < 0.57 and variable.kind != "uint32_t":
            return f"({variable.name} * 5u & 0xff)", lambda values: values[variable] * 5 & 0xff
        return variable.name, lambda values: values[variable]

    def expression(self, scope, kind):
        text, value = self.operand(scope)
        text = f"(uint32_t){text}" if kind == "uint32_t" else text
        for count in range(self.random.choice([0, 1, 1, 2])):
            sign, (right, other) = self.random.choice(list(OPERATORS)), self.operand(scope)
            text = f"({text}) {sign} {right}" if count else f"{text} {sign} {right}"
            value = (lambda a, b, f: lambda values: f(a(values), b(values)))(value, other, OPERATORS[sign])
        return text, value

    def condition(self, scope):
        text, value = self.expression(scope, "uint8_t")
        bit = 1 << self.random.randrange(4)
        return f"({text}) & {bit}", lambda values: value(values) & bit

    @staticmethod
    def setter(variable, value):
        return lambda values: values.update({variable: wrap(value(values), variable.kind)})

    def mark(self, scope, *_):
        # The stop comes after the mark, so perhaps outside a block that hides another variable.
        seen = [each for each in scope if [other.name for other in set(scope)].count(each.name) == 1]
        number = self.made = self.made + 1

        def run(values):
            state = [number % 256, *self.memory.values()]
            self.marks.append((state, {each.name: values[each] for each in seen}, self.calls[-1]))

        return [f"mark = {number % 256};"], run

    def new_variable(self, scope, kind, outer):
        self.made += 1
        hidden = [each.name for each in scope[:outer]
                  if all(other.name != each.name for other in scope[outer:])]
        hides = hidden and len(scope) > outer > 3 and self.random.random() < 0.1
        return Variable(self.random.choice(hidden) if hides else f"v{self.made}", kind)

    def declaration(self, scope, depth, _, outer):
        variable = self.new_variable(scope, self.random.choice(TYPES), outer if depth else 0)
        text, value = self.expression([each for each in scope if each.name != variable.name], variable.kind)
        scope.append(variable)
        qualifier = "volatile " if self.random.random() < 0.1 else ""
        return [f"{qualifier}{variable.kind} {variable.name} = {text};"], self.setter(variable, value)

    def pointer(self, scope, *_):
        text, value = self.expression(scope, "uint8_t")
        known = self.visible(scope, True)
        self.made += 1
        variable = self.random.choice(known) if known else Variable(f"p{self.made}", POINTER)
        scope += [] if known else [variable]
        return ([f"{'' if known else POINTER}{variable.name} = table + (({text}) & 15);"],
                self.setter(variable, lambda values: TABLE + (value(values) & 15)))

    def assignment(self, scope, *more):
        free = [each for each in self.visible(scope) if not each.is_locked]
        if not free:
            return self.declaration(scope, *more)
        variable, chance = self.random.choice(free), self.random.random()
        name, (text, value) = variable.name, self.expression(scope, variable.kind)
        forms = [([f"{name}++;"], lambda values: values[variable] + 1),
                 ([f"--{name};"], lambda values: values[variable] - 1),
                 ([f"TWICE({name});"], lambda values: values[variable] * 2),
                 ([f"{name} =", f"    {text};"], value),
                 ([f"{name} ^= {text};"], lambda values: values[variable] ^ value(values))]
        forms += [([f"{name} += {text};"], lambda values: values[variable] + value(values))] * 3
        forms += [([f"{name} = {text};"], value)] * 5
        if chance < 0.05 and variable.kind == "uint8_t":
            forms = [([f"bump(&{name});"], lambda values: values[variable] + 3)]
        elif chance < 0.12:
            (test, holds), (other, otherwise) = self.condition(scope), self.expression(scope, variable.kind)
            forms = [([f"{name} = {test} ? ({variable.kind})({text}) : ({variable.kind})({other});"],
                      lambda values: (value if holds(values) else otherwise)(values)),
                     ([f"if ({test}) {name} = {text};"],
                      lambda values: value(values) if holds(values) else values[variable])]
        lines, result = self.random.choice(forms)
        return lines, self.setter(variable, result)

    def store(self, scope, *_):
        (text, value), (index, place) = self.expression(scope, "uint16_t"), self.operand(scope)
        if self.random.random() < 0.5:
            return [f"port = {text};"], lambda values: self.memory.update(port=value(values) & 0xffff)
        return ([f"table[{index} & 15] = {text};"],
                lambda values: self.memory.update({place(values) & 15: value(values) & 0xff}))

    def call(self, scope, depth, *more):
        if not self.functions or depth > 1:
            return self.store(scope)
        function = self.random.choice(self.functions)
        arguments = [("table", lambda values: TABLE) if each.kind == POINTER
                     else self.expression(scope, each.kind)
                     for each in function.parameters]
        through = "to_" if self.random.random() < 0.15 else ""
        text = f"{through}{function.name}({', '.join(text for text, _ in arguments)});"
        seen = self.visible(scope) + self.visible(scope, True)

        def run(values):
            given = [value(values) for _, value in arguments]
            self.calls.append({each.name: values[each] for each in seen})
            result = function.run(given)
            self.calls.pop()
            return result

        free = [each for each in self.visible(scope) if not each.is_locked]
        if not free or self.random.random() < 0.4:
            return [text], run
        variable = self.random.choice(free)
        return [f"{variable.name} = {text}"], self.setter(variable, run)

    def return_statement(self, scope):
        text, value = self.expression(scope, self.result)

        def run(values):
            raise Leave("return", value(values))

        return [f"return {text};"], run

    def branch(self, scope, depth, in_loop, _):
        test, holds = self.condition(scope)
        if self.random.random() < 0.25:
            word = self.random.choice(["break", "continue"])

            def leave(values):
                raise Leave(word)

            text, run = ([word + ";"], leave) if in_loop else self.return_statement(scope)
            return [f"if ({test})", "    " + text[0]], lambda values: holds(values) and run(values)
        (first, run), (second, other) = self.inner(scope, depth, in_loop), self.inner(scope, depth, in_loop)
        if self.random.random() < 0.5:
            return [f"if ({test}) {{", *first, "}"], lambda values: holds(values) and run(values)
        return ([f"if ({test}) {{", *first, "} else {", *second, "}"],
                lambda values: (run if holds(values) else other)(values))

    def switch(self, scope, depth, *_):
        text, value = self.expression(scope, "uint8_t")
        cases = [self.block(list(scope), 2, False, 1) for _ in range(self.random.choice([2, 8]))]
        lines = [f"switch ((uint8_t)(({text}) & {len(cases) - 1})) {{"]
        for number, (body, _) in enumerate(cases):
            lines += [f"case {number}: {{", *body, "    break;", "}"]
        return lines + ["}"], lambda values: cases[value(values) & len(cases) - 1][1](values)

    def loop(self, scope, depth, *_):
        count, form = self.random.randrange(1, 4), self.random.choice(["for", "for", "again", "while", "do"])
        free = [each for each in self.visible(scope) if not each.is_locked]
        self.made += 1
        is_reused = form == "again" and free
        name = "ij"[depth] if form in ("for", "again") else f"n{self.made}"
        counter = self.random.choice(free) if is_reused else Variable(name, self.random.choice(TYPES[:-1]))
        name, kind, counter.is_locked = counter.name, "" if is_reused else counter.kind + " ", True
        body, run_body = self.inner(scope + [counter], depth, form not in ("while", "do"))
        counter.is_locked = False
        if form == "while":
            lines = [f"{kind}{name} = {count};", f"while ({name}) {{", *body, f"    {name}--;", "}"]
        elif form == "do":
            lines = [f"{kind}{name} = {count};", "do {", *body, f"}} while (--{name});"]
        else:
            lines = [f"for ({kind}{name} = 0; {name} < {count}; {name}++) {{", *body, "}"]
        counts_down = form in ("while", "do")
        scope += [counter] * counts_down

        def run(values):
            for turn in range(count):
                values[counter] = count - turn if counts_down else turn
                try:
                    run_body(values)
                except Leave as left:
                    if left.args[0] == "return":
                        raise
                    if left.args[0] == "break":
                        return
            values[counter] = 0 if counts_down else count

        return lines, run
