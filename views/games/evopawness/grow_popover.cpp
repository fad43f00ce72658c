#include "views/games/evopawness/grow_popover.h"

#include "views/style/theme.h"

#include <QSortFilterProxyModel>
#include <QVBoxLayout>

namespace tf::evopawness {
namespace {

class GrowthFilter : public QSortFilterProxyModel
{
public:
    using QSortFilterProxyModel::QSortFilterProxyModel;

protected:
    bool filterAcceptsRow(int row, const QModelIndex &) const override
    {
        return valueAt<Choice>(sourceModel()->index(row, 0)).result.has_value();
    }
};

} // namespace

GrowPopover::GrowPopover(Input &input, QWidget *board) : QFrame(board)
{
    setObjectName("popover");
    setAccessibleName(tr("Orders"));
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    auto *growth = new GrowthFilter(this);
    growth->setSourceModel(&input.choices);
    m_list = new ChoiceList(*growth, input);
    m_list->setAccessibleName(tr("Ways to grow"));
    m_list->fitToRows();
    m_list->setFixedWidth(fontMetrics().height() * 15);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 3, 4, 3);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(m_list);
    hide();
}

void GrowPopover::openBeside(const QRect &square, bool takesFocus)
{
    if (m_list->model()->rowCount() == 0)
        return;
    layout()->activate();
    // Towards the middle of the board, so that it never hides the rank that the piece is in.
    const QSize room = parentWidget()->size();
    const bool isInUpperHalf = square.center().y() < room.height() / 2;
    move(std::max(0, std::min(square.center().x() - width() / 2, room.width() - width())),
         isInUpperHalf ? square.bottom() + 4 : square.top() - height() - 4);
    show();
    if (takesFocus) {
        m_list->setFocus();
        m_list->setCurrentIndex(m_list->model()->index(0, 0));
    }
}

void GrowPopover::dismiss()
{
    if (m_list->hasFocus())
        parentWidget()->setFocus();
    hide();
}

} // namespace tf::evopawness
