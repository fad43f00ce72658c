#include "views/coach/habits_sheet.h"

#include "model/base/text.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"
#include "views/widgets/plot.h"

#include <QGridLayout>
#include <QPainter>

#include <algorithm>

namespace tf {
namespace {

/// A grid whose cells glow by how often they were used, with the percentage where it fits.
class HabitGrid : public QWidget
{
public:
    explicit HabitGrid(HabitReport::Map map) : m_map(std::move(map))
    {
        setAccessibleName(m_map.title);
        setAccessibleDescription(m_map.cost);
        setMinimumSize(200, 200);
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        const int columns = m_map.width;
        const int rows = int(m_map.shares.size()) / columns;
        const int margin = fontMetrics().height() + 4;
        const int side = std::min((width() - margin) / columns, (height() - margin) / rows);
        const auto cellAt = [&](int column, int row) {
            return QRectF(margin + column * side, margin + row * side, side, side);
        };
        const int stride = margin / std::max(1, side + 4) + 1;
        for (int column = 0; column < columns; column += stride)
            Plot::drawCaption(painter, QRectF(cellAt(column, 0).left(), 0, side, margin),
                              QString(QChar(u'a' + column)), Qt::AlignHCenter);
        for (int row = 0; row < rows; row += stride)
            Plot::drawCaption(painter, QRectF(0, cellAt(0, row).top(), margin - 3, side),
                              QString::number(row + 1), Qt::AlignRight);
        for (int cell = 0; cell < m_map.shares.size(); ++cell)
            paintCell(painter, cellAt(cell % columns, cell / columns).adjusted(0, 0, -1, -1),
                      m_map.shares[cell]);
    }

private:
    static void paintCell(QPainter &painter, const QRectF &area, double share)
    {
        constexpr qreal smallestForText = 24;
        painter.fillRect(area, theme().deeps);
        painter.fillRect(area, withAlpha(theme().heat, share));
        if (share > 0 && area.width() >= smallestForText)
            drawLine(painter, area, QString::number(qRound(100 * share)), uiFont(0.8),
                     theme().paper, Qt::AlignHCenter);
    }

    HabitReport::Map m_map;
};

QLabel *wrappedLabel(const QString &text, const char *role = nullptr)
{
    QLabel *label = plainLabel(text, role);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignTop);
    return label;
}

} // namespace

void showHabits(const HabitReport &report, QWidget &window)
{
    auto *content = new QWidget;
    auto *grid = new QGridLayout(content);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(3 * Theme::space);
    grid->addWidget(wrappedLabel(report.summary), 0, 0, 1, -1);
    for (int column = 0; const HabitReport::Map &map : report.maps) {
        grid->addWidget(headingLabel(map.title), 1, column);
        grid->addWidget(new HabitGrid(map), 2, column);
        grid->addWidget(wrappedLabel(map.cost), 3, column);
        grid->setColumnStretch(column++, 1);
    }
    grid->addWidget(
        wrappedLabel(Tr::tr("Each cell shows the percentage of games in which you used it."),
                     "muted"),
        4, 0, 1, -1);
    grid->setRowStretch(2, 1);
    showSheet(window, "habits", Tr::tr("Your Habits"), content, {800, 600});
}

} // namespace tf
