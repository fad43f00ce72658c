#include "controllers/input/evopawness/board_editor.h"

#include "model/base/overloaded.h"
#include "model/base/seed.h"
#include "model/core/game_adapter.h"
#include "model/games/evopawness/evopawness.h"
#include "model/games/evopawness/rules/start.h"
#include "model/games/evopawness/rules/wording.h"

namespace tf::evopawness {

namespace {

enum BoardField { Hp, Atk, Step, Awake, Side, BlacksMana, WhitesMana, Turn };
enum BoardCommand { ClearBoard, OpeningBoard };

void clearSquare(Board &board, Square square, const Rules &rules)
{
    std::ranges::replace(board.runes, Rune{square, board.runeAt(square).value_or(Bonus::Unknown)},
                         Rune());
    board.arrangeRunes(rules.runes);
    if (!board.occupied.contains(square))
        return;
    Piece &piece = board.pieces[board.indexAt(square)];
    board.occupied.toggle(square);
    piece.square = Square::None;
    piece.figures.hp = 0;
}

/// A side's king is moved there, as it has only one.
Status putPiece(Board &board, Piece piece, Square square, const Rules &rules)
{
    const auto army =
        std::span(board.pieces).subspan(std::size_t{piece.seat} * piecesPerSeat, piecesPerSeat);
    if (piece.kind == Kind::King && army.front().isAlive()) {
        piece = army.front();
        clearSquare(board, piece.square, rules);
    }
    const auto slot = piece.kind == Kind::King
                          ? army.begin()
                          : std::ranges::find(army.subspan(1), false, &Piece::isAlive);
    if (slot == army.end())
        return Error{BoardEditor::tr("%1 has five pieces besides the king already; erase one first")
                         .arg(sideName(piece.seat))};
    piece.square = square;
    *slot = piece;
    board.occupied.toggle(square);
    return {};
}

} // namespace

QList<BoardEditor::Implement> BoardEditor::implements() const
{
    QList<Implement> list{Hand::Move, Hand::Erase, Bonus::Hp,
                          Bonus::Atk, Bonus::Step, Bonus::Unknown};
    for (const int seat : {black, white}) {
        for (const Kind kind :
             {Kind::King, Kind::Soldier, Kind::Knight, Kind::Rook, Kind::Bishop, Kind::Queen}) {
            Piece piece = usualPiece(seat, kind, view().rules);
            piece.isActive = true;
            list << piece;
        }
    }
    return list;
}

QList<Editor::Tool> BoardEditor::tools() const
{
    const Overloaded describe{
        [](Hand hand) {
            return hand == Hand::Move
                       ? Tool{tr("Select"), tr("Click a piece to set its figures. Drag a piece or "
                                               "a rune to move it.")}
                       : Tool{tr("Erase"), tr("Click a piece or a rune to take it off."), true};
        },
        [](const Piece &piece) {
            return Tool{
                tr("%1 %2", "side and kind").arg(sideName(piece.seat), kindName(piece.kind)),
                tr("Click a square to put it there.")};
        },
        [](Bonus bonus) {
            return Tool{tr("Rune of %1").arg(bonusName(bonus)),
                        tr("Click a square to put it there. The next wave will replace it.")};
        }};
    QList<Tool> list;
    for (const Implement &implement : implements())
        list << std::visit(describe, implement);
    return list;
}

void BoardEditor::erase(int place)
{
    Board board = view().board;
    clearSquare(board, Square(place), view().rules);
    commitBoard(board);
}

void BoardEditor::setField(int id, int value)
{
    Board board = view().board;
    if (id == Side && value != board.toMove())
        board.turn += value == white ? 1 : -1;
    else if (id == Turn)
        board.turn = value;
    else if (id == BlacksMana || id == WhitesMana)
        board.mana.at(id - BlacksMana) = std::uint8_t(value);
    board.quiet = std::min(board.quiet, board.turn - 1);

    if (id <= Awake) {
        Piece &piece = board.pieces.at(board.indexAt(Square(*selected())));
        const std::array figures{&piece.figures.hp, &piece.figures.atk, &piece.figures.step};
        if (id == Awake)
            piece.isActive = value == 1;
        else
            *figures.at(id) = std::uint8_t(value);
    }
    commitBoard(board, id);
}

QStringList BoardEditor::commands() const
{
    return {tr("Clear"), tr("Opening")};
}

void BoardEditor::run(int command)
{
    Board board =
        command == OpeningBoard ? Board::initial(view().rules, freshSeed()) : view().board;
    for (int square = 0; command == ClearBoard && square < squareCount; ++square) {
        if (const Piece *piece = board.pieceAt(Square(square)); !piece || piece->kind != Kind::King)
            clearSquare(board, Square(square), view().rules);
    }
    commitBoard(board);
}

std::shared_ptr<const SeatView> BoardEditor::faultyDraft(const RuleSet &set,
                                                         const PositionFields &position) const
{
    const Rules rules = Rules::from(set);
    const auto read = readDraft(position.view, position.toMove, rules);
    return read ? std::make_shared<ViewOf<EvoPawness>>(View{rules, *read}) : nullptr;
}

void BoardEditor::apply(int tool, int place)
{
    const auto square = Square(place);
    const Rules &rules = view().rules;
    const Implement implement = implements().at(tool);
    const Piece *there = view().board.pieceAt(square);
    const auto *piece = std::get_if<Piece>(&implement);
    if (implement == Implement(Hand::Move)
        || (piece && there && piece->seat == there->seat && piece->kind == there->kind))
        return;

    Board board = view().board;
    clearSquare(board, square, rules);
    Status status;
    if (piece)
        status = putPiece(board, *piece, square, rules);
    else if (const auto *bonus = std::get_if<Bonus>(&implement))
        status = board.addRune({square, *bonus}, rules.runes);
    if (status)
        commitBoard(board);
    else
        emit refused(status.error().message);
}

/// Whatever is on the other square changes places with it.
void BoardEditor::move(int from, int to)
{
    Board board = view().board;
    const auto swap = [&](Square &square) {
        if (int(square) == from || int(square) == to)
            square = Square(from + to - int(square));
    };
    if (!board.pieceAt(Square(from)) && !board.runeAt(Square(from)))
        return;
    board.occupied = {};
    for (Piece &piece : board.pieces) {
        swap(piece.square);
        if (piece.isAlive())
            board.occupied.toggle(piece.square);
    }
    for (Rune &rune : board.runes)
        swap(rune.square);
    board.arrangeRunes(view().rules.runes);
    commitBoard(board);
}

int BoardEditor::toMove() const
{
    return view().board.toMove();
}

QList<Editor::Field> BoardEditor::fieldsAt(int place) const
{
    const Piece *piece = view().board.pieceAt(Square(place));
    if (!piece)
        return {};
    const Figures most = view().rules.maximum;
    QList<Field> fields{{Hp, bonusName(Bonus::Hp), piece->figures.hp, 1, most.hp},
                        {Atk, bonusName(Bonus::Atk), piece->figures.atk, 1, most.atk},
                        {Step, bonusName(Bonus::Step), piece->figures.step, 1, most.step}};
    if (piece->kind == Kind::Soldier)
        fields << Field{.id = Awake,
                        .label = tr("State"),
                        .value = piece->isActive,
                        .choices = {tr("Asleep"), tr("Active")}};
    return fields;
}

QList<Editor::Field> BoardEditor::fieldsOfGame() const
{
    const auto &[rules, board] = view();
    return {{.id = Side,
             .label = tr("To move"),
             .value = board.toMove(),
             .choices = {sideName(black), sideName(white)}},
            {Turn, tr("Turn"), board.turn, 1, std::max(board.turn, rules.turnLimit)},
            {BlacksMana, tr("Black's mana"), board.mana[black], 0, rules.manaMax},
            {WhitesMana, tr("White's mana"), board.mana[white], 0, rules.manaMax}};
}

QList<Editor::Fault> BoardEditor::faults() const
{
    const auto &[rules, board] = view();
    QList<Fault> found;
    for (const int seat : {black, white}) {
        const Piece &king = board.king(seat);
        if (!king.isAlive())
            found << Fault{tr("%1 has no king").arg(sideName(seat)),
                           {Mark::Kind::Danger,
                            int(Board::initial(rules).king(seat).square),
                            {},
                            tr("No king")}};
        else if (board.hasLost(seat))
            found << Fault{tr("%1 has only a king, and so has lost already").arg(sideName(seat)),
                           {Mark::Kind::Danger, int(king.square), {}, tr("Alone")}};
    }
    return found;
}

const View &BoardEditor::view() const
{
    return ViewOf<EvoPawness>::unwrap(draft());
}

void BoardEditor::commitBoard(const Board &board, std::optional<int> field)
{
    commit(std::make_shared<ViewOf<EvoPawness>>(View{view().rules, board}), {}, field);
}

} // namespace tf::evopawness
