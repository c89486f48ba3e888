"""The expressions of a skill's requirements and effects. simpleeval evaluates them."""

import ast
import threading
from collections.abc import Iterator, Mapping
from typing import Any

from simpleeval import InvalidExpression, SimpleEval

from saycan_planner.planning.state import ROBOT, Fact, State, Value

Binding = Mapping[str, Value]  # each argument's value, by its name

MAX_LENGTH = 500  # characters
_LARGEST = 10**300
_CONSTANTS: Binding = {ROBOT: ROBOT, "true": True, "false": False, "null": None}
_ALLOWED = (
    *(ast.Name, ast.Attribute, ast.Constant, ast.List, ast.Tuple, ast.Subscript, ast.IfExp),
    *(ast.Compare, ast.BoolOp, ast.UnaryOp, ast.BinOp, ast.Load, ast.cmpop, ast.boolop),
    *(ast.Not, ast.USub, ast.UAdd, ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod),
    ast.Pow,
)


class _Evaluator(SimpleEval, threading.local):  # type: ignore[misc]
    """A property is looked up in the state, and never on a Python object."""

    state: State
    reads: set[Fact]

    def __init__(self) -> None:
        super().__init__(functions={})
        self.nodes |= {ast.Attribute: self._look_up, ast.List: self._list, ast.Tuple: self._list}

    def _look_up(self, node: ast.Attribute) -> Value:
        owner = self._eval(node.value)
        if not isinstance(owner, str):
            return None  # so `robot.holding.heavy` is false while the hand is empty
        self.reads.add(fact := (owner, node.attr))
        return self.state[fact]

    def _list(self, node: ast.List) -> Value:
        return tuple(map(self._eval, node.elts))


_EVALUATOR = _Evaluator()


class Expression:
    def __init__(self, text: str) -> None:
        """Raises ValueError for anything but names, properties, literals and operators."""
        if len(text) > MAX_LENGTH:
            raise ValueError(f"an expression is longer than the limit of {MAX_LENGTH} characters")
        try:
            self.tree = ast.parse(text.strip(), mode="eval").body
        except (SyntaxError, RecursionError, MemoryError) as error:
            raise ValueError(
                f"{text!r} is not an expression; text needs quotes of its own"
            ) from error
        nodes = list(ast.walk(self.tree))
        if refused := next((node for node in nodes if not isinstance(node, _ALLOWED)), None):
            raise ValueError(f"{text!r} has a {type(refused).__name__}, which is not allowed")
        self.text = ast.unparse(self.tree)
        self.names = {n.id for n in nodes if isinstance(n, ast.Name)} - set(_CONSTANTS)
        self.properties = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
        constants = (node.value for node in nodes if isinstance(node, ast.Constant))
        self.literals = [value for value in constants if isinstance(value, str)]

    def __repr__(self) -> str:
        return self.text

    def value(self, state: State, binding: Binding, reads: set[Fact] | None = None) -> Value:
        """None where it has no value, as `None < 3` has none. It adds what it read to `reads`."""
        evaluator = _EVALUATOR
        evaluator.state, evaluator.names = state, {**_CONSTANTS, **binding}
        evaluator.reads = set() if reads is None else reads
        try:
            value: Any = evaluator.eval(self.text, self.tree)
        except (TypeError, ValueError, ArithmeticError, LookupError, InvalidExpression):
            return None
        is_unreal = type(value) is complex or (type(value) is int and abs(value) > _LARGEST)
        return None if is_unreal else value

    def conjuncts(self) -> list["Expression"]:
        """`a and b` as a and b, which a search can bring about one at a time."""
        if isinstance(self.tree, ast.BoolOp) and isinstance(self.tree.op, ast.And):
            parts = (Expression(ast.unparse(part)) for part in self.tree.values)
            return [one for part in parts for one in part.conjuncts()]
        return [self]

    def accesses(self) -> Iterator[tuple[str, str]]:
        """Each property that it names, after its owner's text."""
        for node in ast.walk(self.tree):
            if isinstance(node, ast.Attribute):
                yield ast.unparse(node.value), node.attr
