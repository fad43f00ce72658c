#include "views/analysis/variation_list.h"

#include "model/base/text.h"
#include "views/style/art.h"
#include "views/style/chosen_row.h"
#include "views/style/widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPainter>
#include <QTableView>
#include <QTimer>
#include <QToolButton>

namespace tf {

namespace {

class MoveDelegate : public TextTipDelegate
{
public:
    explicit MoveDelegate(const AnalysisBoard &board) : m_board(board) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {0, option.fontMetrics.height() + Theme::space};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        constexpr int indent = 12;
        constexpr int deepestShown = 6;
        const auto move = valueAt<Variations::Move>(index);
        QRectF area = QRectF(option.rect).adjusted(4.5, 0.5, -4.5, -0.5);
        for (int level = std::min(move.depth, deepestShown); level > 0; --level) {
            // A gap in the rule parts two variations of one action.
            const qreal gap = level == 1 && move.beginsLine ? 6 : 0;
            painter->fillRect(QRectF(area.left() + indent / 2.0, option.rect.top() + gap, 2,
                                     option.rect.height() - gap),
                              theme().faint);
            area.setLeft(area.left() + indent);
        }
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state & QStyle::State_HasFocus ? theme().accent : Qt::transparent);
        painter->setBrush(move.node == m_board.node() ? theme().raised : Qt::transparent);
        painter->drawRoundedRect(area, 4, 4);

        const QRectF number(area.topLeft(),
                            QSizeF(1.8 * option.fontMetrics.height(), area.height()));
        drawLine(*painter, number, QString::number(move.turn), uiFont(0.88), theme().muted,
                 Qt::AlignRight);
        paintSeatMark(*painter, m_board.setup().seats[move.seat].color,
                      squareAround({number.right() + 10, area.center().y()}, 9));
        drawLine(*painter, area.adjusted(number.width() + 20, 0, -2, 0), move.action,
                 uiFont(0.92, move.depth == 0 ? QFont::DemiBold : QFont::Normal), theme().text);
    }

private:
    const AnalysisBoard &m_board;
};

} // namespace

QWidget *createVariationList(AnalysisBoard &board, const QList<QAction *> &controls)
{
    QTableView *list = bareTable(board.moves, Tr::tr("Variations"));
    list->setObjectName("variations");
    auto *delegate = new MoveDelegate(board);
    delegate->setParent(list);
    list->setItemDelegate(delegate);
    list->horizontalHeader()->hide();
    list->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    list->setSelectionMode(QTableView::NoSelection);
    list->setFocusPolicy(Qt::TabFocus);
    onRowChosen(list, list, [&board](const QModelIndex &index) {
        board.goTo(board.moves.at(index.row()).node);
    });
    const auto reveal = [list, &board](QTableView::ScrollHint where) {
        const auto &moves = board.moves.rows();
        list->scrollTo(
            board.moves.index(int(std::ranges::find(moves, board.node(), &Variations::Move::node)
                                  - moves.begin()),
                              0),
            where);
        list->viewport()->update();
    };
    QObject::connect(
        &board, &Client::frameChanged, list, [reveal] { reveal(QTableView::EnsureVisible); },
        Qt::QueuedConnection);
    // What branches from here is listed below it.
    QTimer::singleShot(0, list, [reveal] { reveal(QTableView::PositionAtTop); });

    auto *buttons = new QHBoxLayout;
    buttons->setContentsMargins(4, 0, 4, 2);
    for (QAction *control : controls)
        buttons->addWidget(actionButton(control));
    auto *panel = new QWidget;
    auto *layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->addWidget(withPlaceholder(list, Tr::tr("Try any action.")), 1);
    layout->addLayout(buttons);
    return panel;
}

} // namespace tf
