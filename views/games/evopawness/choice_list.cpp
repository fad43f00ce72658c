#include "views/games/evopawness/choice_list.h"

#include "views/games/evopawness/board/piece_art.h"
#include "views/style/art.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

namespace tf::evopawness {
namespace {

class ChoiceDelegate : public QAbstractItemDelegate
{
public:
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {0, 2 * option.fontMetrics.height() + Theme::space + 2};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const auto choice = valueAt<Choice>(index);
        const bool isAvailable = choice.refusal.isEmpty();
        const bool isPointed = option.state & QStyle::State_HasFocus
                               || (isAvailable && option.state & QStyle::State_MouseOver);
        QRectF area = QRectF(option.rect).adjusted(0.5, 1.5, -0.5, -1.5);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(isPointed ? theme().accent : theme().raised);
        painter->setBrush(isAvailable ? theme().raised : Qt::transparent);
        painter->drawRoundedRect(area, 6, 6);

        area.adjust(Theme::space, 2, -Theme::space / 2.0, -2);
        if (choice.result) {
            const QRectF portrait(area.left() - 5.5, area.top(), area.height(), area.height());
            paintPortrait(*painter, *choice.result, portrait);
            area.setLeft(portrait.right() + Theme::space);
        }
        if (choice.cost) {
            paintManaCost(*painter, *choice.cost,
                          squareAround({area.right() - 14, area.center().y()}, 26));
            area.setRight(area.right() - 30);
        }
        paintText(*painter, choice, area);
    }

private:
    static void paintText(QPainter &painter, const Choice &choice, QRectF area)
    {
        const bool isAvailable = choice.refusal.isEmpty();
        area.setHeight(area.height() / 2);
        QRectF title = area;
        area.translate(0, area.height());
        // An evolution always shows its figures: on the second line, unless a refusal needs it.
        const bool isEvolution = choice.result && choice.result->piece.kind != Kind::Soldier;
        if (isEvolution && !isAvailable)
            title.setRight(paintFigures(painter, choice.result->piece, title));
        drawLine(painter, title, choice.title, uiFont(1, QFont::DemiBold),
                 isAvailable ? theme().text : theme().muted);
        drawLine(painter, area, isAvailable ? choice.detail : choice.refusal, uiFont(0.9),
                 theme().muted);
    }

    /// At the right of the line. Returns where they begin.
    static qreal paintFigures(QPainter &painter, const Piece &piece, const QRectF &line)
    {
        const qreal side = line.height() + 2;
        const qreal left = line.right() - (side + 2) * allFigures.size();
        for (const Bonus figure : allFigures)
            paintFigure(painter, figure, figureOf(piece, figure),
                        {left + (side + 2) * int(figure), line.top(), side, side});
        return left;
    }
};

} // namespace

ChoiceList::ChoiceList(QAbstractItemModel &choices, Input &input)
    : PanelList(choices, new ChoiceDelegate), m_input(input)
{
    connect(this, &ChoiceList::clicked, this, &ChoiceList::choose);
}

void ChoiceList::keyPressEvent(QKeyEvent *event)
{
    if (isConfirmKey(event->key()) && currentIndex().isValid())
        choose(currentIndex());
    else
        PanelList::keyPressEvent(event);
}

void ChoiceList::choose(const QModelIndex &index)
{
    const QList<Action> actions = valueAt<Choice>(index).actions;
    if (actions.size() == 1)
        m_input.choose(actions.first());
    if (actions.size() <= 1)
        return;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Action action : actions)
        menu->addAction(m_input.preview(action), this, [this, action] { m_input.choose(action); });
    menu->popup(viewport()->mapToGlobal(visualRect(index).bottomLeft()));
}

} // namespace tf::evopawness
