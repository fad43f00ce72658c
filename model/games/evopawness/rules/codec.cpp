#include "model/games/evopawness/rules/codec.h"

#include "model/base/text.h"
#include "model/games/evopawness/rules/notation.h"

#include <algorithm>
#include <bitset>

namespace tf::evopawness {
namespace {

using namespace Qt::StringLiterals;

constexpr std::array kindIds{"soldier", "knight", "rook", "bishop", "queen", "king"};
constexpr std::array bonusIds{"hp", "atk", "step"};
constexpr std::array eventTypeIds{"passed",  "activated", "moved", "hit",
                                  "evolved", "collected", "wave",  "affected"};

constexpr int mostExtraDamage = 99;

Expected<Perk> parsePerk(const QString &id)
{
    const QList<Perk> named = Perks::fromIds({id}).list();
    if (named.isEmpty())
        return Error{Tr::tr("there is no perk %1").arg(quoted(id))};
    return named.first();
}

QJsonValue bonusJson(Bonus bonus)
{
    return bonus == Bonus::Unknown ? QJsonValue() : bonusIds.at(std::size_t(bonus));
}

Piece pieceFrom(JsonFields &fields, const Rules &rules, bool isAlive)
{
    const auto figure = [&](const QString &key, int minimum, int maximum) {
        return std::uint8_t(fields.number(key, minimum, maximum));
    };
    const Figures most = rules.maximum;
    const Piece piece{{isAlive ? figure("hp", 1, most.hp) : figure("hp", 0, 0),
                       figure("atk", 1, most.atk), figure("step", 1, most.step)},
                      isAlive ? fields.parsed("square", parseSquare) : Square::None,
                      readKind(fields),
                      figure("seat", black, white),
                      fields.flag("active"),
                      figure("healsTo", 1, most.hp)};
    if (!piece.isActive && piece.kind != Kind::Soldier)
        fields.fail(Tr::tr("only a soldier can be inactive"));
    return piece;
}

void readPieces(JsonFields &fields, View &view)
{
    Board &board = view.board;
    std::bitset<pieceCount> isListed;
    const auto place = [&](JsonFields &item, bool isAlive) {
        const int id = item.number("id", 0, pieceCount - 1);
        const Piece piece = pieceFrom(item, view.rules, isAlive);
        if (isListed[id])
            item.fail(Tr::tr("two pieces have the id %1").arg(id));
        if (piece.seat != id / piecesPerSeat
            || (piece.kind == Kind::King) != (id % piecesPerSeat == 0))
            item.fail(Tr::tr("each seat has six ids, and its king has the first"));
        if (isAlive && board.occupied.contains(piece.square))
            item.fail(Tr::tr("two pieces are on %1").arg(squareName(piece.square)));
        if (isAlive)
            board.occupied.toggle(piece.square);
        isListed.set(id);
        return board.pieces[id] = piece;
    };
    fields.list("pieces", [&](JsonFields &item) { return place(item, true); });
    fields.list("fallen", [&](JsonFields &item) { return place(item, false); });
    if (!isListed.all())
        fields.fail(Tr::tr("the pieces, with the fallen, must number %1, not %2")
                        .arg(pieceCount)
                        .arg(isListed.count()));
}

void readRunes(JsonFields &fields, View &view)
{
    Board &board = view.board;
    fields.list("runes", [&](JsonFields &item) {
        const Rune rune{item.parsed("square", parseSquare),
                        item.has("bonus") ? Bonus(item.choice("bonus", bonusIds)) : Bonus::Unknown};
        if (const Status laid = item.status() ? board.addRune(rune, view.rules.runes) : Status();
            !laid)
            item.fail(laid.error().at(squareName(rune.square)).message);
        return rune;
    });
}

bool changesAPiece(Event::Type type)
{
    return type != Event::Type::Passed && type != Event::Type::Wave;
}

} // namespace

/// An object keeps its keys sorted, so they are added in that order: a view is mostly pieces.
QJsonObject encodePiece(const Piece &piece, std::optional<int> id)
{
    QJsonObject json;
    json.insert("active"_L1, piece.isActive);
    json.insert("atk"_L1, piece.figures.atk);
    json.insert("healsTo"_L1, piece.healsTo);
    json.insert("hp"_L1, piece.figures.hp);
    if (id)
        json.insert("id"_L1, *id);
    json.insert("kind"_L1, QLatin1StringView(kindIds.at(std::size_t(piece.kind))));
    json.insert("seat"_L1, piece.seat);
    if (piece.isAlive())
        json.insert("square"_L1, squareName(piece.square));
    json.insert("step"_L1, piece.figures.step);
    return json;
}

Kind readKind(JsonFields &fields)
{
    return Kind(fields.choice("kind", kindIds));
}

QJsonObject encodeView(const View &view)
{
    const Board &board = view.board;
    QJsonArray pieces;
    QJsonArray fallen;
    for (int id = 0; id < pieceCount; ++id)
        (board.pieces[id].isAlive() ? pieces : fallen) << encodePiece(board.pieces[id], id);
    QJsonArray runes;
    for (const Rune &rune : board.runes) {
        if (rune.square != Square::None)
            runes << QJsonObject{{"square", squareName(rune.square)},
                                 {"bonus", bonusJson(rune.bonus)}};
    }
    return {{"turn", board.turn},
            {"quiet", board.quiet},
            {"mana", QJsonArray{board.mana[black], board.mana[white]}},
            {"pieces", pieces},
            {"fallen", fallen},
            {"runes", runes}};
}

QJsonObject encodeEvent(const Event &event)
{
    QJsonObject json{{"type", eventTypeIds.at(std::size_t(event.type))}};
    if (changesAPiece(event.type)) {
        json.insert("id", event.piece);
        json.insert("before", encodePiece(event.before));
        json.insert("after", encodePiece(event.after));
    }
    if (event.type == Event::Type::Hit)
        json.insert("attacker", encodePiece(event.attacker));
    if (event.type == Event::Type::Collected)
        json.insert("bonus", bonusJson(event.bonus));
    if (event.type == Event::Type::Affected)
        json.insert("perk", textOf(event.perk).id);
    if (event.extraDamage != 0)
        json.insert("extraDamage", event.extraDamage);
    return json;
}

View decodeView(JsonFields &fields, const Rules &rules)
{
    View view{rules, {.perks = rules.perks}};
    view.board.turn = fields.number("turn", 1, rules.turnLimit + 1);
    view.board.quiet = fields.number("quiet", 0, rules.quietLimit);
    const QList<int> mana = fields.numbers("mana", 0, rules.manaMax);
    if (mana.size() == 2)
        view.board.mana = {std::uint8_t(mana[black]), std::uint8_t(mana[white])};
    else
        fields.fail(Tr::tr("'mana' must have a number for each of the two seats"));
    readPieces(fields, view);
    readRunes(fields, view);
    return view;
}

Event decodeEvent(JsonFields &fields, const Rules &rules)
{
    Event event{Event::Type(fields.choice("type", eventTypeIds))};
    if (!changesAPiece(event.type))
        return event;
    const bool isHit = event.type == Event::Type::Hit;
    const auto living = [&](JsonFields &piece) { return pieceFrom(piece, rules, true); };
    event.piece = fields.number("id", 0, pieceCount - 1);
    event.before = fields.nested("before", [&](JsonFields &piece) {
        return pieceFrom(piece, rules, event.type != Event::Type::Affected || piece.has("square"));
    });
    event.after = fields.nested("after", [&](JsonFields &piece) {
        return pieceFrom(piece, rules, !isHit || piece.has("square"));
    });
    if (isHit)
        event.attacker = fields.nested("attacker", living);
    if (event.type == Event::Type::Collected)
        event.bonus = Bonus(fields.choice("bonus", bonusIds));
    if (event.type == Event::Type::Affected)
        event.perk = fields.parsed("perk", parsePerk);
    if (isHit && fields.has("extraDamage"))
        event.extraDamage = fields.number("extraDamage", -mostExtraDamage, mostExtraDamage);
    return event;
}

} // namespace tf::evopawness
