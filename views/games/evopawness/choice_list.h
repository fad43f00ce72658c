#pragma once

#include "controllers/input/evopawness/input.h"
#include "views/style/widgets.h"

namespace tf::evopawness {

/// Shows a model of choices as buttons, each with its result and cost or why it is unavailable.
class ChoiceList : public PanelList
{
    Q_OBJECT

public:
    ChoiceList(QAbstractItemModel &choices, Input &input);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void choose(const QModelIndex &index);

    Input &m_input;
};

} // namespace tf::evopawness
