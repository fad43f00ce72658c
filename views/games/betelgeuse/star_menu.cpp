#include "views/games/betelgeuse/star_menu.h"

#include "model/base/text.h"
#include "views/style/widgets.h"

#include <algorithm>

namespace tf::betelgeuse {

StarMenu::StarMenu(int star, const Models &models, Input &input, QWidget *parent)
    : QMenu(parent), m_star(star), m_input(input)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setAccessibleName(capitalized(models.starName(star)));
    connect(&models, &Models::refreshed, this, &QWidget::close);
    addGoalActions(models);
    if (input.canLaunchFrom(star))
        addSourceActions(models.stars.at(star));
    if (isEmpty())
        addAction(models.mayOrder() ? tr("You have no star to send from")
                                    : tr("Orders wait for your turn"))
            ->setEnabled(false);
}

void StarMenu::addGoalActions(const Models &models)
{
    QList<int> own;
    for (const StarRow &star : models.stars.rows()) {
        if (star.takesOrders && star.index != m_star)
            own << star.index;
    }
    if (own.isEmpty())
        return;
    const auto offer = [this](const QString &text, const QList<int> &sources, bool isStanding) {
        addAction(text, this, [this, sources, isStanding] {
            m_input.selectSources(sources);
            m_input.pickStar(m_star);
            if (isStanding)
                m_input.sendAlways();
        });
    };
    const int nearest = std::ranges::min(own, {}, [&](int star) {
        const StarRow &row = models.stars.at(star);
        return std::pair(row.garrison.value == 0,
                         squaredDistance(row.place, models.stars.at(m_star).place));
    });
    QList<int> selected = m_input.sources();
    selected.removeOne(m_star);
    if (!selected.isEmpty())
        offer(tr("Send Here from the &Selection…"), selected, false);
    offer(tr("Send Here from the &Nearest, Star %1…").arg(nearest + 1), {nearest}, false);
    offer(tr("Send Here from &All Your Stars…"), own, false);
    if (selected.isEmpty())
        offer(tr("A&lways Send Here from All Your Stars"), own, true);
    else
        offer(tr("A&lways Send Here from the Selection"), selected, true);
    addSeparator();
}

void StarMenu::addSourceActions(const StarRow &star)
{
    addAction(tr("Send &from Here"), this, [this] { m_input.selectStar(m_star); });
    addAction(m_input.sources().contains(m_star) ? tr("&Remove from the Selection")
                                                 : tr("A&dd to the Selection"),
              this, [this] { m_input.toggleSource(m_star); });
    addAction(tr("Select All &Your Stars"), this, [this] { m_input.selectAllSources(); });
    if (star.rally.to == noStar)
        return;
    addAction(tr("&Change Standing Order…"), this, [this, goal = star.rally.to] {
        m_input.selectStar(m_star);
        m_input.pickStar(goal);
    });
    addAction(tr("&End Standing Order"), this, [this] {
        m_input.selectStar(m_star);
        m_input.withdraw();
    });
}

} // namespace tf::betelgeuse
