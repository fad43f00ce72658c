#include "views/games/battleship/fleets_panel.h"

#include "model/games/battleship/characters.h"
#include "views/board/follow_row.h"
#include "views/board/seat_heading.h"
#include "views/games/battleship/sea_art.h"
#include "views/style/art.h"
#include "views/style/widgets.h"

#include <QPainter>
#include <QVBoxLayout>

namespace tf::battleship {
namespace {

constexpr int listCell = 20;
constexpr int widestShip = 200;
constexpr int pipRow = 8;

/// A ship over a pip for each of its cells: filled if hit, hollow if unknown.
class ShipDelegate : public TextTipDelegate
{
public:
    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &index) const override
    {
        return {std::min(widestShip, valueAt<ShipRow>(index).length * listCell) + 4,
                listCell + pipRow};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const auto ship = valueAt<ShipRow>(index);
        const qreal cell = (option.rect.width() - 4.0) / ship.length;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state & QStyle::State_Selected) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(withAlpha(theme().selection, 0.25));
            painter->drawRoundedRect(option.rect.adjusted(0, 0, -4, 0), 4, 4);
        }
        painter->translate(option.rect.topLeft());
        for (int pip = 0; pip < ship.length; ++pip) {
            const bool isHit = ((ship.damage.value_or(0) >> pip) & 1) != 0;
            const QColor color = isHit ? theme().danger : theme().muted;
            painter->setPen(QPen(color, 1));
            painter->setBrush(ship.damage ? color : Qt::transparent);
            painter->drawEllipse(
                squareAround({(pip + 0.5) * cell, listCell + 2.5}, isHit ? 6 : 3.5));
        }
        painter->translate(0, (listCell - cell) / 2);
        painter->scale(cell / 100, cell / 100);
        paintShip(*painter, ship.length, theme().seat(ship.color), ship.isAfloat == false);
        if (ship.isAfloat == false)
            paintShotMark(*painter, Answer::Sunk, squareAround({50.0 * ship.length, 50}, 110));
        painter->restore();
    }
};

QWidget *createSideCard(Models &models, Input &input, int seat)
{
    auto *heading = new SeatHeading(cast());
    auto *ships = new PanelList(models.fleets.at(seat), new ShipDelegate);
    ships->setObjectName(QString("fleet%1").arg(seat));
    ships->setUniformItemSizes(false);
    ships->setFlow(QListView::LeftToRight);
    ships->setWrapping(true);
    ships->setResizeMode(QListView::Adjust);
    ships->setFocusPolicy(Qt::NoFocus);
    ships->setFixedHeight(2 * (listCell + pipRow) + 2);
    ships->setSelectionModel(&input.selections.at(seat));
    QObject::connect(&models, &Models::refreshed, ships, [ships, seat, &models] {
        ships->setSelectionMode(models.arranger() == seat ? QListView::SingleSelection
                                                          : QListView::NoSelection);
    });
    QLabel *state = plainLabel();
    QLabel *shots = plainLabel({}, "muted");
    shots->setFont(uiFont(0.9));

    auto *card = new QFrame;
    card->setObjectName("card");
    auto *layout = new QVBoxLayout(card);
    layout->setContentsMargins(12, Theme::space, 12, Theme::space);
    layout->setSpacing(4);
    for (QWidget *part : std::initializer_list<QWidget *>{heading, ships, state, shots})
        layout->addWidget(part);
    QObject::connect(&models, &Models::refreshed, card, [=, &models] {
        card->setVisible(models.puzzleSea().value_or(seat) == seat);
        heading->setVisible(!models.puzzleSea());
        shots->setVisible(!models.puzzleSea());
    });
    followRow(models.players, seat, card, [=](const PlayerRow &player) {
        heading->setSeat(player.seat, player.isToMove);
        state->setText(player.fleetState);
        shots->setText(player.text());
    });
    return card;
}

} // namespace

QWidget *createFleetsPanel(Models &models, Input &input)
{
    auto *panel = new QWidget;
    panel->setMinimumWidth(std::max(widestShip + 64, panel->fontMetrics().height() * 16));
    auto *layout = new QVBoxLayout(panel);
    layout->setContentsMargins(Theme::space, 0, Theme::space, Theme::space);
    layout->setSpacing(Theme::space);
    layout->addWidget(createSideCard(models, input, 0));
    layout->addWidget(createSideCard(models, input, 1));
    layout->addStretch();
    return panel;
}

} // namespace tf::battleship
