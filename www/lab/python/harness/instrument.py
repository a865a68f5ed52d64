"""Rewrites a program so that it reports to a tracer."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field

from .outline import FUNCTIONS, Function

type Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
type Simple = ast.Assign | ast.AugAssign | ast.AnnAssign | ast.Expr | ast.Delete


@dataclass
class Scope:
    """A function, or the top level."""

    name: str
    parameters: list[str]
    local_names: set[str]
    global_names: set[str] = field(default_factory=set)
    has_closures: bool = False
    watched_slots: list[int] = field(default_factory=list)


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """All that is inside a node, without going into other scopes."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, (*FUNCTIONS, ast.Lambda, ast.ClassDef, ast.comprehension)):
            yield from own_nodes(child)


def stored_names(*nodes: ast.AST) -> list[str]:
    inside = [each for node in nodes for each in (node, *own_nodes(node))]
    return [n.id for n in inside if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]


def may_mutate(statement: ast.stmt) -> bool:
    return any(
        isinstance(node, ast.Call)
        or (isinstance(node, ast.Subscript | ast.Attribute) and not isinstance(node.ctx, ast.Load))
        for node in ast.walk(statement)
    )


def hook(name: str, *arguments: int | ast.expr) -> ast.Call:
    given = [ast.Constant(each) if isinstance(each, int) else each for each in arguments]
    return ast.Call(ast.Name(f"__{name}__"), given)


def statements(place: ast.stmt, *expressions: ast.expr) -> list[ast.stmt]:
    """They stand on the first line of `place`, and no other."""
    return [
        ast.Expr(each, lineno=place.lineno, end_lineno=place.lineno, col_offset=0, end_col_offset=0)
        for each in expressions
    ]


class Rewriter(ast.NodeTransformer):
    """Each variable has a slot, which is the same whatever is watched."""

    def __init__(self, watched: set[int] | None) -> None:
        """`watched` holds slots, and None means all of them."""
        self.watched = watched
        self.scopes = [Scope("", [], set())]
        self.open = [self.scopes[0]]
        self.slots: list[tuple[Scope, str]] = []
        self.slot_numbers: dict[tuple[int, str], int] = {}
        self.in_class_body = False

    def slot(self, name: str, scope: Scope | None = None, shown: str = "") -> int | None:
        """A variable's slot, if it is watched."""
        if scope is None:
            owners = (s for s in reversed(self.open) if name in s.local_names | s.global_names)
            scope = next(owners, self.open[0])
            scope = self.open[0] if name in scope.global_names else scope
        is_new = (id(scope), name) not in self.slot_numbers
        slot = self.slot_numbers.setdefault((id(scope), name), len(self.slots))
        is_watched = self.watched is None or slot in self.watched
        if is_new:
            self.slots.append((scope, shown or name))
            scope.watched_slots += [slot] if is_watched else []
        return slot if is_watched else None

    def binds(self, names: list[str], scope: Scope | None = None) -> list[ast.expr]:
        slots = [] if self.in_class_body else [(self.slot(name, scope), name) for name in names]
        return [hook("bind", slot, ast.Name(name)) for slot, name in slots if slot is not None]

    def shown(self, node: ast.expr) -> ast.expr:
        """Makes a variable of a value that is handed on without ever having a name."""
        place, text = f"{node.lineno}:{node.col_offset}", f"({ast.unparse(node)[:40]})"
        slot = self.slot(place, self.open[-1], text)
        line, node = node.lineno, self.visit(node)
        return node if slot is None else hook("show", line, slot, node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        was, self.in_class_body = self.in_class_body, True
        self.generic_visit(node)
        self.in_class_body = was
        return node

    def visit_FunctionDef(self, node: Function) -> ast.AST:
        scope = self.scope_of(node)
        number = len(self.scopes)
        self.scopes.append(scope)
        self.open.append(scope)
        was, self.in_class_body = self.in_class_body, False
        binds = self.binds(scope.parameters)
        kept = 1 if ast.get_docstring(node) is not None else 0
        self.generic_visit(node)
        self.open.pop()
        self.in_class_body = was

        entered = hook("enter", number, *map(ast.Name, scope.parameters))
        frame = ast.Assign([ast.Name("__frame__", ast.Store())], entered)
        leave = statements(node, hook("leave", ast.Name("__frame__")))
        body = [*statements(node, *binds, hook("begin")), *node.body[kept:]]
        node.body[kept:] = [
            ast.copy_location(new, node) for new in (frame, ast.Try(body, [], [], leave))
        ]
        return node

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef) -> ast.AST:
        return self.visit_FunctionDef(node)

    def scope_of(self, node: Function) -> Scope:
        inside = list(own_nodes(node))
        given = node.args
        parameters = [each.arg for each in given.posonlyargs + given.args + given.kwonlyargs]
        shared = {name for n in inside if isinstance(n, ast.Nonlocal) for name in n.names}
        global_names = {name for n in inside if isinstance(n, ast.Global) for name in n.names}
        local_names = {*parameters, *stored_names(node)} - shared - global_names
        has_closures = any(isinstance(each, FUNCTIONS) for each in inside)
        return Scope(node.name, parameters, local_names, global_names, has_closures)

    def visit_For(self, node: ast.For) -> ast.AST:
        notes = self.binds(stored_names(node.target))
        if notes or not isinstance(node.target, ast.Name | ast.Tuple):
            notes.append(hook("poll", node.lineno))
        self.generic_visit(node)
        node.body[:0] = statements(node, *notes)
        return node

    def visit_While(self, node: ast.While) -> ast.AST:
        self.generic_visit(node)
        node.body[:0] = statements(node, hook("at", node.lineno))
        return node

    def visit_comprehending(self, node: Comprehension) -> ast.AST:
        for part in node.generators:
            binds = self.binds(stored_names(part.target), self.open[-1])
            self.generic_visit(part)
            if binds:
                # A tuple with anything in it is true, so this condition lets everything through.
                noted = ast.Tuple([*binds, hook("at", node.lineno)])
                part.ifs.insert(0, ast.copy_location(noted, node))
        if isinstance(node, ast.DictComp):
            node.key, node.value = self.visit(node.key), self.visit(node.value)
        else:
            spreads = any(isinstance(each, ast.Starred) for each in getattr(node.elt, "elts", ()))
            grows_a_board = spreads or isinstance(node.elt, ast.BinOp)
            node.elt = self.shown(node.elt) if grows_a_board else self.visit(node.elt)
        return node

    visit_ListComp = visit_SetComp = visit_DictComp = visit_GeneratorExp = visit_comprehending

    def visit_Call(self, node: ast.Call) -> ast.AST:
        match node:
            # A search by levels keeps each longer board without naming it.
            case ast.Call(ast.Attribute(attr="append"), [ast.BinOp(right=ast.List()) as grown]):
                node.func, node.args = self.visit(node.func), [self.shown(grown)]
                return node
        return self.generic_visit(node)

    def visit_Yield(self, node: ast.Yield) -> ast.AST:
        node.value = node.value and self.shown(node.value)
        return node

    def visit_simple(self, node: Simple) -> list[ast.AST]:
        if isinstance(node, ast.Assign):
            binds = self.binds(stored_names(*node.targets))
        else:
            is_bound = isinstance(node, ast.AugAssign | ast.AnnAssign)
            binds = self.binds(stored_names(node.target)) if is_bound else []
        is_noted = binds or may_mutate(node)
        # A write may change nothing and still place a queen, if the entry was stale.
        is_write = any(isinstance(each, ast.Subscript) for each in getattr(node, "targets", ()))
        poll = hook("write" if is_write else "poll", node.lineno)
        notes = statements(node, *binds, poll) if is_noted else []
        return [self.generic_visit(node), *notes]

    visit_Assign = visit_AugAssign = visit_Expr = visit_Delete = visit_simple

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | list[ast.AST]:
        return self.visit_simple(node) if node.value else node

    def visit_If(self, node: ast.If) -> list[ast.AST]:
        self.generic_visit(node)
        is_marked = bool(self.open[-1].watched_slots)
        return [*(statements(node, hook("at", node.lineno)) if is_marked else []), node]

    def visit_Return(self, node: ast.Return) -> list[ast.AST]:
        self.generic_visit(node)
        if node.value:
            node.value = hook("returning", ast.Name("__frame__"), node.value)
        return [*statements(node, hook("at", node.lineno)), node]
