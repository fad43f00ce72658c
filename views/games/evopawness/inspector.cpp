#include "views/games/evopawness/inspector.h"

#include "model/games/evopawness/rules/notation.h"
#include "model/games/evopawness/rules/wording.h"
#include "views/games/evopawness/board/piece_art.h"
#include "views/games/evopawness/choice_list.h"
#include "views/games/evopawness/legend.h"
#include "views/style/art.h"

#include <QPainter>
#include <QVBoxLayout>

namespace tf::evopawness {
namespace {

constexpr int badgeSize = 24;

class PieceDelegate : public QAbstractItemDelegate
{
public:
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {0, 2 * option.fontMetrics.height() + badgeSize + Theme::space};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const auto row = valueAt<PieceRow>(index);
        const QRectF area = option.rect;
        paintPortrait(*painter, row, {area.topLeft(), QSizeF(area.height(), area.height())});

        QRectF line = area.adjusted(area.height() + Theme::space, 0, 0, 0);
        line.setHeight(option.fontMetrics.height() + 2);
        drawLine(*painter, line, row.title(), uiFont(1.1, QFont::DemiBold), theme().text);
        line.translate(0, line.height());
        const QString state =
            row.piece.isActive ? Inspector::tr("Active on %1") : Inspector::tr("Inactive on %1");
        drawLine(*painter, line, state.arg(squareName(row.piece.square)), uiFont(0.9),
                 theme().muted);

        const QFont font = uiFont(0.8);
        QRectF badge(line.left(), area.bottom() - badgeSize, badgeSize, badgeSize);
        for (const Bonus figure : allFigures) {
            paintFigure(*painter, figure, figureOf(row.piece, figure), badge);
            const qreal width = QFontMetricsF(font).horizontalAdvance(bonusName(figure)) + 1;
            drawLine(*painter, {badge.right() + 3, badge.top(), width, badgeSize},
                     bonusName(figure), font, theme().muted);
            badge.translate(badgeSize + width + 10, 0);
        }
    }
};

} // namespace

Inspector::Inspector(Input &input)
{
    auto *piece = new PanelList(input.inspected, new PieceDelegate);
    piece->setFocusPolicy(Qt::NoFocus);
    piece->fitToRows();
    auto *choices = new ChoiceList(input.choices, input);
    choices->setFocusPolicy(Qt::TabFocus);

    choices->fitToRows();
    QLabel *invitation = plainLabel(tr("Point at any piece to inspect it."));
    invitation->setContentsMargins(4, 4, 0, 0);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(Theme::space, 0, Theme::space, 4);
    layout->setSpacing(4);
    layout->addWidget(invitation);
    layout->addWidget(piece);
    layout->addWidget(choices);
    layout->addWidget(new Legend, 1);
    const auto follow = [=, &input] {
        const bool hasPiece = input.inspected.rowCount() > 0;
        invitation->setVisible(!hasPiece);
        piece->setVisible(hasPiece);
        choices->setVisible(hasPiece);
    };
    onRowCountChanged(input.inspected, this, follow);
    follow();
    // Room for a soldier's five choices, so that the panel never jumps or scrolls.
    setMinimumSize(fontMetrics().height() * 16, fontMetrics().height() * 12 + 96);
}

} // namespace tf::evopawness
