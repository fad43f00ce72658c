#pragma once

#include "model/items/betelgeuse/models.h"
#include "views/board/tween.h"

#include <vector>

namespace tf::betelgeuse {

/// Lights the traffic of the star that is pointed at, and dims the rest of the map.
class Spotlight
{
public:
    /// `repaint` is called at each step of a fade.
    explicit Spotlight(const std::function<void()> &repaint = [] {});

    /// A star with no traffic, or none, puts it out. Stars stay bright while a goal is being
    /// chosen.
    void aimAt(int star, const Models &models, bool dimsStars);

    bool lights(int star) const { return m_isOn && star == m_star; }
    bool lights(int from, int to) const { return lights(from) || lights(to); }
    qreal opacityOfRoute(int from, int to) const;
    qreal opacityOfStar(int star) const;
    /// Of what is said about the fleets bound for a star.
    qreal opacityOfInbound(int star) const { return opacityOfRoute(star, star); }

private:
    qreal strength() const;

    Tween m_fade;
    qreal m_fadesFrom = 0;
    bool m_isOn = false;
    int m_star = noStar;           ///< Kept while it fades out.
    std::vector<bool> m_isStarDim; ///< Empty if none is.
};

} // namespace tf::betelgeuse
