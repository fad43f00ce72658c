#include "model/games/evopawness/rules/start.h"

#include "model/base/json.h"
#include "model/games/evopawness/rules/codec.h"
#include "model/games/evopawness/rules/wording.h"

#include <bitset>

namespace tf::evopawness {

namespace {

/// Fills in the pieces of one view, and gives each an id.
class PieceCompleter
{
public:
    PieceCompleter(JsonFields &fields, const QJsonObject &view, const Rules &rules)
        : m_fields(fields), m_rules(rules)
    {
        for (const char *key : {"pieces", "fallen"}) {
            for (const QJsonValueConstRef piece : view.value(key).toArray()) {
                if (const int id = piece.toObject().value("id").toInt(-1);
                    id >= 0 && id < pieceCount)
                    m_isTaken.set(id);
            }
        }
    }

    QJsonArray complete(const QString &key)
    {
        const QJsonArray given = m_fields.array(key);
        qsizetype next = 0;
        return listJson(m_fields.list(key,
                                      [&](JsonFields &item) {
                                          return completed(item, given.at(next++).toObject());
                                      }),
                        std::identity());
    }

    /// Those that were not listed have fallen.
    QJsonArray absent()
    {
        QJsonArray fallen;
        for (int id = 0; id < pieceCount; ++id) {
            const int seat = id / piecesPerSeat;
            Piece piece = fallenSoldier(seat, m_rules);
            if (id % piecesPerSeat == 0) {
                piece = usualPiece(seat, Kind::King, m_rules);
                piece.figures.hp = 0;
            }
            if (!m_isTaken[id])
                fallen << encodePiece(piece, id);
        }
        return fallen;
    }

private:
    QJsonObject completed(JsonFields &item, const QJsonObject &given)
    {
        const int seat = item.number("seat", black, white);
        const Kind kind = readKind(item);
        if (kind == Kind::King && std::exchange(m_hasKing[seat], true))
            item.fail(Tr::tr("%1 has two kings").arg(sideName(seat)));
        if (kind != Kind::King && ++m_others[seat] == piecesPerSeat)
            item.fail(Tr::tr("%1 has more than five pieces besides the king").arg(sideName(seat)));
        const auto id = item.has("id") ? std::nullopt : takeId(seat, kind);
        return withDefaults(given, encodePiece(usualPiece(seat, kind, m_rules), id));
    }

    std::optional<int> takeId(int seat, Kind kind)
    {
        const int kings = seat * piecesPerSeat;
        int id = kings + (kind == Kind::King ? 0 : 1);
        while (kind != Kind::King && id < kings + piecesPerSeat - 1 && m_isTaken[id])
            ++id;
        m_isTaken.set(id);
        return id;
    }

    JsonFields &m_fields;
    const Rules &m_rules;
    std::bitset<pieceCount> m_isTaken;
    std::array<bool, 2> m_hasKing{};
    std::array<int, 2> m_others{};
};

Status checkPlayable(const Board &board, std::optional<int> toMove, const Rules &rules)
{
    if (toMove && toMove != board.toMove()) {
        return Error{Tr::tr("Black moves on odd turns and White on even ones, so on turn %1 "
                            "'toMove' must be %2")
                         .arg(board.turn)
                         .arg(board.toMove())};
    }
    for (const int seat : {black, white}) {
        if (!board.king(seat).isAlive())
            return Error{Tr::tr("%1 has no king").arg(sideName(seat))};
        if (board.hasLost(seat))
            return Error{Tr::tr("%1 has only a king, and so has lost already").arg(sideName(seat))};
    }
    if (board.isDrawn(rules))
        return Error{Tr::tr("'turn' or 'quiet' is at its limit, so the game is drawn already")};
    return {};
}

} // namespace

KeyLayout viewKeys()
{
    const QStringList figures{"id", "seat", "kind", "hp", "atk", "step", "active", "healsTo"};
    return {{"turn", "quiet", "mana", "pieces", "fallen", "runes"},
            {{"pieces", QStringList{"square"} + figures},
             {"fallen", figures},
             {"runes", {"square", "bonus"}}}};
}

Expected<Board> readDraft(const QJsonObject &view, std::optional<int> toMove, const Rules &rules)
{
    QJsonObject whole = withDefaults(
        view, {{"turn", 1 + toMove.value_or(black)},
               {"quiet", 0},
               {"mana", QJsonArray{rules.startingMana(black), rules.startingMana(white)}},
               {"fallen", QJsonArray()},
               {"runes", QJsonArray()}});
    JsonFields given(whole);
    PieceCompleter completer(given, whole, rules);
    whole["pieces"] = completer.complete("pieces");
    QJsonArray fallen = completer.complete("fallen");
    for (const QJsonValueConstRef piece : completer.absent())
        fallen << piece;
    whole["fallen"] = fallen;
    if (!given.status())
        return given.status().error();

    JsonFields fields(whole);
    const Board board = decodeView(fields, rules).board;
    if (!fields.status())
        return fields.status().error();
    return board;
}

Expected<Board> readStart(const QJsonObject &view, std::optional<int> toMove, const Rules &rules)
{
    auto board = readDraft(view, toMove, rules);
    const Status playable = board ? checkPlayable(*board, toMove, rules) : Status();
    return playable ? board : playable.error();
}

} // namespace tf::evopawness
