#pragma once

#include "views/board/game_page.h"

namespace tf {

/// A page that shows one game's item models, and stands for its InputController in the window.
template <class Models, class Input>
class ModelPage : public GamePage
{
public:
    /// Any arguments are for the input controller.
    explicit ModelPage(auto... arguments) : m_input(m_models, arguments...)
    {
        connect(&m_input, &Input::actionProposed, this, &ModelPage::propose);
        connect(&m_input, &Input::actionProposedUntilEvent, this,
                &GamePage::actionProposedUntilEvent);
        connect(&m_input, &Input::refused, this, &GamePage::refused);
        connect(&m_input, &Input::changed, this, &GamePage::promptChanged);
    }

    ~ModelPage() override
    {
        // The children read the models, which would otherwise go first.
        while (!children().isEmpty())
            delete children().last();
    }

    void present(const Frame &frame) override
    {
        m_input.present(frame);
        if (frame.cause == Frame::Cause::NewMatch)
            beginMatch(frame);
    }

    QString prompt() const override { return m_input.prompt(); }

protected:
    virtual void beginMatch(const Frame &) {}
    virtual void propose(const QString &action) { emit actionProposed(action); }

    Models m_models;
    Input m_input;
};

} // namespace tf
