#include "model/games/evopawness/rules/diagram.h"

#include "model/base/text.h"
#include "model/games/evopawness/rules/notation.h"
#include "model/games/evopawness/rules/wording.h"

#include <QStringList>

namespace tf::evopawness {
namespace {

QChar signOf(const Piece &piece)
{
    const QChar letter = QLatin1StringView("SNRBQK")[int(piece.kind)];
    return piece.seat == white ? letter : letter.toLower();
}

QString armyLine(const Board &board, int seat)
{
    QStringList pieces;
    for (const Piece &piece : board.army(seat)) {
        if (!piece.isAlive())
            continue;
        const auto [hp, atk, step] = piece.figures;
        pieces << QString("%1%2 %3/%4/%5%6")
                      .arg(signOf(piece))
                      .arg(squareName(piece.square))
                      .arg(hp)
                      .arg(atk)
                      .arg(step)
                      .arg(piece.isActive ? "" : "z");
    }
    return Tr::tr("%1, mana %2: %3")
        .arg(sideName(seat))
        .arg(board.mana[seat])
        .arg(pieces.join("  "));
}

} // namespace

QString diagramOf(const View &view)
{
    const Board &board = view.board;
    QStringList lines;
    for (int rank = boardSize - 1; rank >= 0; --rank) {
        QString line = QString::number(rank + 1);
        for (int file = 0; file < boardSize; ++file) {
            const Square square = squareAt(file, rank);
            const Piece *piece = board.pieceAt(square);
            line += u' ';
            line += piece ? signOf(*piece) : QChar(board.runeAt(square) ? u'*' : u'.');
        }
        lines << line;
    }
    lines << "  a b c d e f g h i" << armyLine(board, black) << armyLine(board, white)
          << Tr::tr("Turn %1, %2's").arg(board.turn).arg(sideName(board.toMove()));
    return lines.join(u'\n');
}

} // namespace tf::evopawness
