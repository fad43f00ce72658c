#pragma once

#include "controllers/input/betelgeuse/input.h"

#include <QMenu>

namespace tf::betelgeuse {

/// What can be done with one star. It deletes itself once closed, and closes if the game moves on.
class StarMenu : public QMenu
{
    Q_OBJECT

public:
    StarMenu(int star, const Models &models, Input &input, QWidget *parent);

private:
    void addGoalActions(const Models &models);
    void addSourceActions(const StarRow &star);

    int m_star;
    Input &m_input;
};

} // namespace tf::betelgeuse
