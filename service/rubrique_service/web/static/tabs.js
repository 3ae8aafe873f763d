// The ARIA tabs pattern. The address's fragment names the open tab, so that it can be linked to.

export function setUpTabs(list) {
  const tabs = [...list.querySelectorAll("[role=tab]")];
  const panelId = (tab) => tab.getAttribute("aria-controls");

  function show(chosen) {
    for (const tab of tabs) {
      tab.setAttribute("aria-selected", tab === chosen);
      tab.tabIndex = tab === chosen ? 0 : -1;
      document.getElementById(panelId(tab)).hidden = tab !== chosen;
    }
  }

  function choose(tab) {
    show(tab);
    tab.focus();
    history.replaceState(null, "", `#${panelId(tab)}`);
  }

  tabs.forEach((tab, index) => {
    tab.addEventListener("click", () => choose(tab));
    tab.addEventListener("keydown", (event) => {
      const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
      if (target === undefined || event.altKey) return;
      event.preventDefault();
      choose(tabs.at(target % tabs.length));
    });
  });

  const followAddress = () => show(tabs.find((tab) => `#${panelId(tab)}` === location.hash) ?? tabs[0]);
  addEventListener("hashchange", followAddress);
  followAddress();
}
