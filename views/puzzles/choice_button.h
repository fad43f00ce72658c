#pragma once

#include <QPushButton>

#include <optional>

namespace tf {

/// A wide button with a figure at its right and, if it is given them, a note and a bar below.
class ChoiceButton : public QPushButton
{
public:
    explicit ChoiceButton(const QString &title, QString note = {});

    /// `spoken` says what the figure is, for a screen reader. The share is from 0 to 1.
    void setFigure(const QString &figure, const QString &spoken, std::optional<double> share = {});
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent *) override;

private:
    QString m_title;
    QString m_note;
    QString m_figure;
    std::optional<double> m_share;
};

} // namespace tf
