#include "views/games/betelgeuse/star_inspector.h"

#include "model/core/text.h"
#include "views/board/seat_table.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QSortFilterProxyModel>
#include <QVBoxLayout>

namespace tf::betelgeuse {
namespace {

class InboundFleets : public QSortFilterProxyModel
{
public:
    InboundFleets(Models &models, const Input &input)
    {
        setSourceModel(&models.fleets);
        sort(FleetModel::Arrival);
        connect(&input, &Input::changed, this, [this, &input] {
            if (std::exchange(m_star, input.inspectedStar()) != m_star)
                invalidateRowsFilter();
        });
    }

protected:
    bool filterAcceptsRow(int row, const QModelIndex &) const override
    {
        return valueAt<FleetRow>(sourceModel()->index(row, 0)).fleet.to == m_star;
    }

private:
    int m_star = noStar;
};

QString detailsOf(const StarRow &star)
{
    QStringList lines{
        Tr::tr("Garrison %1 · production %2").arg(star.garrison.text(), star.production.text())};
    if (star.seenOnTurn > 0)
        lines << Tr::tr("Last seen in battle on turn %1.").arg(star.seenOnTurn);
    else if (star.garrison.certainty != Figure::Certainty::Known)
        lines << Tr::tr("In fog: ~ marks an estimate.");
    else if (!star.owner)
        lines << Tr::tr("While neutral it produces half.");
    if (star.rallyGoal != noStar)
        lines << Tr::tr("Always sends its ships to star %1.").arg(star.rallyGoal + 1);
    return lines.join(u'\n');
}

} // namespace

QWidget *createStarInspector(Models &models, const Input &input)
{
    QLabel *title = headingLabel({}, 1.1);
    QLabel *details = plainLabel({}, "muted");
    details->setAlignment(Qt::AlignTop);
    details->setFixedHeight(2 * details->fontMetrics().height() + 4);
    auto *inbound = new InboundFleets(models, input);
    auto *table = new SeatTable(*inbound);
    inbound->setParent(table);
    table->hideColumn(FleetModel::To);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setFocusPolicy(Qt::NoFocus);
    QWidget *fleets = withPlaceholder(table, Tr::tr("No fleet is known to be inbound."));

    auto *panel = new QWidget;
    auto *layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (QLabel *label : {title, details}) {
        label->setContentsMargins(12, 0, 4, 0);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        layout->addWidget(label);
    }
    layout->addWidget(fleets, 1);
    QSizePolicy keepsItsRoom = fleets->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    fleets->setSizePolicy(keepsItsRoom);

    QObject::connect(&input, &Input::changed, panel, [=, &models, &input] {
        const int index = input.inspectedStar();
        fleets->setVisible(index != noStar);
        if (index == noStar) {
            title->setText(Tr::tr("No star"));
            details->setText(Tr::tr("Point at one to inspect it."));
            return;
        }
        const StarRow &star = models.stars.at(index);
        title->setText(
            Tr::tr("Star %1 · %2").arg(QString::number(index + 1), ownerName(star.owner)));
        details->setText(detailsOf(star));
    });
    return panel;
}

} // namespace tf::betelgeuse
