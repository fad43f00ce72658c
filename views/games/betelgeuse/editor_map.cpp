#include "views/games/betelgeuse/editor_map.h"

#include "model/base/text.h"
#include "views/games/betelgeuse/sky/star_art.h"
#include "views/style/art.h"
#include "views/style/widgets.h"

#include <QPainter>

namespace tf::betelgeuse {

class EditorMap::PlainStar : public ChartItem<RowItem<StarRow>>
{
public:
    explicit PlainStar(const Models &models) : ChartItem(models, Stars) {}

    void follow(const StarRow &star) override
    {
        m_star = star;
        update();
    }

private:
    void paintOn(QPainter &painter, const Chart &chart) const override
    {
        const QPointF center = chart.centerOf(m_star.index);
        const qreal radius = chart.radiusOf(m_star.index);
        paintStar(painter, center, radius, StarLook::of(m_star));
    }

    StarRow m_star;
};

EditorMap::EditorMap(const MapEditor &editor)
    : m_rallies(m_models.stars, addingTo<RallyItem>(m_scene, m_models, m_noSpotlight)),
      m_stars(m_models.stars, addingTo<PlainStar>(m_scene, m_models)),
      m_fleets(m_models.fleets, addingTo<FleetItem>(m_scene, m_models, m_noGlide, m_noSpotlight))
{
    m_scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    m_scene.addItem(new RouteLayer(m_models, m_noGlide, m_noSpotlight));
    showScene(m_scene);
    setViewportUpdateMode(FullViewportUpdate);
    setAccessibleName(tr("Star map"));
    connect(&editor, &Editor::draftChanged, this, [this, &editor] { follow(editor.frame()); });
}

EditorMap::~EditorMap() = default;

QList<int> EditorMap::places() const
{
    QList<int> cells;
    for (int index = 0; index < m_grid.size.width() * m_grid.size.height(); ++index)
        cells << MapEditor::placeOf({index % m_grid.size.width(), index / m_grid.size.width()});
    return cells;
}

QRectF EditorMap::areaOf(int place) const
{
    const QPoint cell = MapEditor::cellOf(place);
    return QRect({}, m_grid.size).contains(cell) ? viewportTransform().mapRect(m_grid.rectOf(cell))
                                                 : QRectF();
}

QString EditorMap::textOf(int place) const
{
    const QPoint cell = MapEditor::cellOf(place);
    const auto star = std::ranges::find(m_models.stars.rows(), cell, &StarRow::place);
    return tr("Column %1, row %2: %3")
        .arg(cell.x() + 1)
        .arg(cell.y() + 1)
        .arg(star == m_models.stars.rows().end() ? tr("empty") : star->text());
}

void EditorMap::drawBackground(QPainter *painter, const QRectF &rect)
{
    painter->fillRect(rect.adjusted(-2, -2, 2, 2), theme().night);
    painter->setPen(QPen(withAlpha(theme().paper, 0.12), 0));
    const QRectF area = m_grid.area();
    for (int column = 0; column <= m_grid.size.width(); ++column)
        painter->drawLine(
            QLineF(column * Grid::cellSize, 0, column * Grid::cellSize, area.bottom()));
    for (int row = 0; row <= m_grid.size.height(); ++row)
        painter->drawLine(QLineF(0, row * Grid::cellSize, area.right(), row * Grid::cellSize));
}

/// The figures go over the marks, whose frames would strike them out.
void EditorMap::drawForeground(QPainter *painter, const QRectF &rect)
{
    BoardView::drawForeground(painter, rect);
    const Chart chart(m_models, viewportTransform());
    const QFont font = uiFont(0.85, QFont::DemiBold);
    painter->save();
    painter->setWorldTransform({});
    for (const StarRow &star : chart.isRoomy() ? m_models.stars.rows() : QList<StarRow>()) {
        const auto write = [&](const QString &text, int side) {
            QRectF label({}, QFontMetricsF(font).size(Qt::TextSingleLine, text) + QSizeF(6, 0));
            label.moveCenter(chart.centerOf(star.index)
                             + QPointF(0, side * (1.3 * chart.radiusOf(star.index) + 8)));
            painter->fillRect(label, withAlpha(theme().night, 0.85));
            drawLine(*painter, label, text, font, skyColor(star.color()), Qt::AlignHCenter);
        };
        write(QString("%1 +%2").arg(star.garrison.text(), star.production.text()), 1);
        const bool isCovered =
            std::ranges::count(m_models.stars.rows(), star.place - QPoint(0, 1), &StarRow::place)
            > 0;
        // The figures of a star in the cell above need the room more.
        const QString number = QString("#%1").arg(star.index + 1);
        if (!isCovered)
            write(star.defence ? number + u' ' + percentText(*star.defence) : number, -1);
    }
    painter->restore();
}

void EditorMap::follow(const Frame &frame)
{
    // Stars may have new numbers, which no fleet may outlive.
    Frame afresh = frame;
    afresh.cause = Frame::Cause::NewMatch;
    m_models.present(afresh);
    m_fleets.deleteLeavers();
    m_grid.size = {m_models.view().rules.width, m_models.view().rules.height};
    const qreal margin = std::max(m_grid.area().width(), m_grid.area().height()) / 30;
    m_scene.setSceneRect(m_grid.area().adjusted(-margin, -margin, margin, margin));
    viewport()->update();
}

} // namespace tf::betelgeuse
