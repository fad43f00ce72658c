#include "views/games/betelgeuse/star_inspector.h"

#include "model/base/text.h"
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
    explicit InboundFleets(Models &models)
    {
        setSourceModel(&models.fleets);
        sort(FleetModel::Arrival);
    }

    int star() const { return m_star; }
    void setStar(int star)
    {
        if (std::exchange(m_star, star) != star)
            invalidateRowsFilter();
    }

protected:
    bool filterAcceptsRow(int row, const QModelIndex &) const override
    {
        return valueAt<FleetRow>(sourceModel()->index(row, 0)).fleet.to == m_star;
    }

private:
    int m_star = noStar;
};

/// The one thing most worth knowing beyond its figures.
QString remarkOn(const StarRow &star, const Rules &rules)
{
    if (star.threat)
        return Tr::tr("Likely to fall on turn %1 (%2).")
            .arg(QString::number(star.threat->turn), threatChanceText(*star.threat));
    if (star.owner && star.rally.to != noStar)
        return star.rally.keep > 0
                   ? Tr::tr("Sends all but %1 to star %2.")
                         .arg(star.rally.keep)
                         .arg(star.rally.to + 1)
                   : Tr::tr("Always sends its ships to star %1.").arg(star.rally.to + 1);
    if (star.age && star.garrison.certainty == Figure::Certainty::Guessed)
        return Tr::tr("A guess: no news for %n turn(s).", nullptr, *star.age);
    if (star.age)
        return Tr::tr("Seen in battle %n turn(s) ago.", nullptr, *star.age);
    if (star.isGiant)
        return Tr::tr("Its owner scores a point a turn.");
    if (star.garrison.certainty != Figure::Certainty::Known)
        return Tr::tr("Never seen: ~ marks an estimate.");
    return star.owner ? QString()
                      : Tr::tr("While neutral it produces %1.")
                            .arg(percentText(rules.neutralShare / 100.0));
}

QStringList detailsOf(const StarRow &star, const Rules &rules)
{
    QStringList lines{
        Tr::tr("Garrison %1 · production %2").arg(star.garrison.text(), star.production.text())};
    if (star.defence)
        lines << capitalized(star.defenceText());
    if (rules.growth > 0)
        lines << (star.owner ? Tr::tr("Grown by %1 of %2").arg(star.grown.text()).arg(rules.growth)
                             : Tr::tr("Grows by up to %1 once it is owned").arg(rules.growth));
    return lines << remarkOn(star, rules);
}

QString titleOf(const StarRow &star, const Models &models)
{
    QString owner = ownerName(star.owner);
    if (star.owner && star.owner->player.level())
        owner = Tr::tr("%1 (%2)").arg(owner, levelTextOf(*star.owner));
    return capitalized(Tr::tr("%1 · %2").arg(models.starName(star.index), owner));
}

} // namespace

QWidget *createStarInspector(Models &models, const Input &input)
{
    QLabel *title = headingLabel({}, 1);
    QLabel *details = plainLabel({}, "muted");
    details->setAlignment(Qt::AlignTop);
    details->setFixedHeight(2 * details->fontMetrics().height() + 4);
    auto *inbound = new InboundFleets(models);
    auto *table = new SeatTable(*inbound);
    inbound->setParent(table);
    table->hideColumn(FleetModel::To);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setFocusPolicy(Qt::NoFocus);
    QWidget *fleets = withPlaceholder(table, Tr::tr("No fleet is known to be inbound."));

    fleets->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);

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

    // It stays on the last star looked at, and begins with the giant or the viewer's home. The
    // next player at the screen must not see which one the last was after.
    QObject::connect(&models, &Models::refreshed, panel, [inbound, &models](Frame::Cause cause) {
        const int giant = models.view().rules.giant();
        if (cause == Frame::Cause::NewMatch || cause == Frame::Cause::HandOver
            || models.frame().awaitsHandOver)
            inbound->setStar(giant != noStar ? giant : models.you().value_or(0));
    });
    QObject::connect(&input, &Input::changed, panel, [=, &models, &input] {
        if (input.inspectedStar() != noStar)
            inbound->setStar(input.inspectedStar());
        if (inbound->star() == noStar)
            return;
        const StarRow &star = models.stars.at(inbound->star());
        const QStringList lines = detailsOf(star, models.view().rules);
        title->setText(titleOf(star, models));
        details->setText(lines.join(u'\n'));
        details->setFixedHeight(int(lines.size()) * details->fontMetrics().height() + 4);
    });
    return panel;
}

} // namespace tf::betelgeuse
