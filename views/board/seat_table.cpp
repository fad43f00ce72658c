#include "views/board/seat_table.h"

#include "model/items/row_model.h"
#include "views/style/art.h"
#include "views/style/portrait.h"
#include "views/style/widgets.h"

#include <QHeaderView>
#include <QPainter>

namespace tf {
namespace {

/// Puts the sort arrow under a heading, where the style's would take its room.
class CompactHeader : public QHeaderView
{
public:
    explicit CompactHeader(QWidget *table) : QHeaderView(Qt::Horizontal, table)
    {
        setSectionsClickable(true);
    }

protected:
    void paintSection(QPainter *painter, const QRect &rect, int column) const override
    {
        const bool isSorted = isSortIndicatorShown() && sortIndicatorSection() == column;
        painter->fillRect(rect, theme().panel);
        painter->fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), theme().border);
        drawLine(*painter, rect.adjusted(column == 0 ? Theme::space : 0, 0, -6, 0),
                 model()->headerData(column, Qt::Horizontal).toString(), font(),
                 isSorted ? theme().accent : theme().muted,
                 column == 0 ? Qt::AlignLeft : Qt::AlignRight);
        if (isSorted) {
            const QRectF arrow = squareAround({rect.center().x() + 0.0, rect.bottom() - 2.0}, 9);
            paintArt(*painter,
                     sortIndicatorOrder() == Qt::AscendingOrder ? "icons/arrow-up"
                                                                : "icons/arrow-down",
                     arrow);
        }
    }
};

class SeatCellDelegate : public TextTipDelegate
{
public:
    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &index) const override
    {
        const QFontMetrics metrics(uiFont(0.95, QFont::Bold));
        return {metrics.horizontalAdvance(index.data().toString()) + Theme::space + 2,
                metrics.height()};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, withAlpha(theme().accent, 0.25));
        QRectF area = QRectF(option.rect).adjusted(0, 0, -6, 0);
        const QVariant color = index.data(SeatColorRole);
        if (color.isValid()) {
            paintSeatMark(*painter, SeatColor(color.toInt()),
                          squareAround({area.left() + 13, area.center().y()}, 10));
            area.adjust(24, 0, 6, 0);
        }
        if (const QVariant character = index.data(CharacterRole); character.isValid()) {
            const qreal side = std::min(area.height() - 2, 1.5 * option.fontMetrics.height());
            paintPortrait(*painter, character.value<Character>(),
                          {area.left(), area.center().y() - side / 2, side, side});
            area.setLeft(area.left() + side + 4);
        }
        const QString detail = index.data(Qt::AccessibleDescriptionRole).toString();
        if (!detail.isEmpty() && area.height() > 1.6 * option.fontMetrics.height()) {
            area.setHeight(area.height() / 2);
            drawLine(*painter, area.translated(0, area.height() - 1), detail, uiFont(0.82),
                     theme().muted);
            area.translate(0, 1);
        }
        const QFont font =
            uiFont(0.95, index.data(EmphasisRole).toBool() ? QFont::Bold : QFont::Normal);
        drawLine(*painter, area, index.data().toString(), font, theme().text,
                 color.isValid() ? Qt::AlignLeft : Qt::AlignRight);
    }
};

} // namespace

SeatTable::SeatTable(QAbstractItemModel &model)
{
    setHorizontalHeader(new CompactHeader(this));
    setModel(&model);
    auto *delegate = new SeatCellDelegate;
    delegate->setParent(this);
    setItemDelegate(delegate);
    setShowGrid(false);
    setFrameShape(NoFrame);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);

    QHeaderView &header = *horizontalHeader();
    header.setFont(uiFont(0.85));
    header.setHighlightSections(false);
    header.setMinimumSectionSize(0);
    header.setResizeContentsPrecision(0); // Only the visible rows.
    header.setSectionResizeMode(QHeaderView::Fixed);
    // Once for a burst of changes, as when a turn moves every fleet.
    m_refit.setSingleShot(true);
    m_refit.callOnTimeout(this, &SeatTable::fitColumns);
    const auto refit = [this] { m_refit.start(); };
    onRowCountChanged(model, this, refit);
    connect(&model, &QAbstractItemModel::dataChanged, this, refit);
}

void SeatTable::fitToRows(std::optional<int> most)
{
    setVerticalScrollBarPolicy(most ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
    onRowCountChanged(*model(), this, [this, most] {
        const int rows = std::min(model()->rowCount(), most.value_or(model()->rowCount()));
        const auto heightOf = [this](int count) {
            return horizontalHeader()->sizeHint().height()
                   + count * verticalHeader()->defaultSectionSize();
        };
        setMinimumHeight(heightOf(most ? std::min(1, rows) : rows));
        setMaximumHeight(heightOf(rows));
    });
}

void SeatTable::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

/// The numbers take what they need, and the name the rest.
void SeatTable::fitColumns()
{
    int rest = viewport()->width();
    for (int column = 1; column < model()->columnCount(); ++column) {
        const QString heading = model()->headerData(column, Qt::Horizontal).toString();
        const int width =
            std::max(sizeHintForColumn(column),
                     horizontalHeader()->fontMetrics().horizontalAdvance(heading) + 12);
        setColumnWidth(column, width);
        rest -= isColumnHidden(column) ? 0 : width;
    }
    setColumnWidth(0, std::max(3 * Theme::space, rest));
}

} // namespace tf
