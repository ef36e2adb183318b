"""Steps on a page, each of which waits for its result."""

from contextlib import contextmanager

from playwright.sync_api import expect

PHONE = (390, 844)


@contextmanager
def stepping(page):
    state = page.locator("#state")
    before = state.input_value()
    yield
    expect(state).not_to_have_value(before)
    expect(page.locator("#board")).not_to_have_attribute("aria-busy", "true")


def settle(page):
    """Waits as a person would, until a click no longer counts as a slip."""
    page.wait_for_function(
        "() => performance.now() - Math.max(lastTap.time, turnChanged) > REACTION_MS"
    )


def click(page, selector):
    settle(page)
    with stepping(page):
        page.click(selector)


def press(page, key):
    with stepping(page):
        page.keyboard.press(key)


def caught_up(page, seat):
    expect(page.locator("#state")).to_have_value(seat.view["state"])


def row(name):
    return f'tr[data-name="{name}"]'


def names(page):
    return page.locator("#roster .name").all_text_contents()


def current(page):
    return page.locator("tr[aria-current] .name").text_content()


def fill(page, **fields):
    expect(page.locator("#dialog[open] form").first).to_be_attached()
    for name, value in fields.items():
        field = page.locator(f'#dialog [name="{name}"]:not([type=hidden])')
        field.evaluate("field => field.closest('details')?.setAttribute('open', '')")
        if field.evaluate("field => field.matches('select')"):
            field.select_option(str(value))
        else:
            field.evaluate("field => field.value = ''")  # or in Firefox a number is added to
            field.fill(str(value))


def rule(page, name, ruling, /, **fields):
    """A ruling from someone's menu; with `fields`, one that has a form."""
    page.click(f"{row(name)} [id^=menu]")
    with stepping(page):
        page.click(f'#dialog button:text-is("{ruling}")')
        if fields:
            fill(page, **{f"f.{key}": value for key, value in fields.items()})
            page.click("#dialog footer button")


def add(page, role=None, **block):
    """Types a stat block. Without a role, it joins those whom the dialog offers first."""
    page.click("#add")
    if role:
        page.click(f"#dialog [data-open='add?role={role}']")
        expect(page.locator("#joining [name=role]")).to_have_value(role)
    page.click("#type-new")
    expect(page.locator("#editor")).to_be_visible()
    fill(page, **block)
    click(page, "#save")
