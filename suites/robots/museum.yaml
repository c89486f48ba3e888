# Model-written.
format: 1
about: >-
  A museum's after-hours porter. It has one padded gripper for exhibits and a clip for one key,
  and it looks after the galleries.

robot:
  in_room: Lobby
  gripping: null
  key_clip: null
  leaflets_on_board: 0

things:
  room:
    Lobby:          {gallery: false, locked: false, lighting: bright, floor_dirty: true,  has_leaflets: true}
    Security Office: {gallery: false, locked: false, lighting: bright, floor_dirty: false, has_leaflets: false}
    Egyptian Hall:  {gallery: true,  locked: false, lighting: bright, floor_dirty: true,  has_leaflets: false}
    Print Room:     {gallery: true,  locked: false, lighting: bright, floor_dirty: false, has_leaflets: false}
    East Gallery:   {gallery: true,  locked: false, lighting: dark,   floor_dirty: false, has_leaflets: true}
    Conservation Lab: {gallery: false, locked: true, lighting: dark,  floor_dirty: false, has_leaflets: false}
    Vault:          {gallery: false, locked: true,  lighting: dark,   floor_dirty: false, has_leaflets: false}
  key:
    brass key: {opens: Vault, kept_in: Security Office}
    white keycard: {opens: Conservation Lab, kept_in: Security Office}
  exhibit:
    scarab amulet:  {location: Egyptian Hall, material: gold,    kg: 0.1, on_loan: true,  condition: good,    photographed: false}
    canopic jar:    {location: Egyptian Hall, material: ceramic, kg: 6,   on_loan: false, condition: cracked, photographed: false}
    sarcophagus:    {location: Egyptian Hall, material: granite, kg: 900, on_loan: false, condition: good,    photographed: true}
    Hokusai woodcut: {location: Print Room,   material: paper,   kg: 2,   on_loan: true,  condition: good,    photographed: false}
    Ming vase:      {location: East Gallery,  material: ceramic, kg: 4,   on_loan: false, condition: good,    photographed: false}
    Roman helmet:   {location: Vault,         material: bronze,  kg: 3,   on_loan: false, condition: good,    photographed: true}
  humidifier:
    print humidifier: {location: Print Room, target_rh: 45}
  paperwork:
    old visitor forms: {location: Lobby, shredded: false}
    loan agreements: {location: Security Office, shredded: false}

skills:
  enter:
    wording: drive into the {room}
    arguments:
      room: room
    requires:
      - robot.in_room != room
      - not room.locked
    makes:
      robot.in_room: room
  take_key:
    wording: clip on the {key}
    arguments:
      key: key
    requires:
      - robot.key_clip == None
      - key.kept_in == robot.in_room
    makes:
      robot.key_clip: key
      key.kept_in: robot
  return_key:
    wording: hand in the {key}
    arguments:
      key: key
    requires:
      - robot.key_clip == key
      - robot.in_room == "Security Office"
    makes:
      robot.key_clip: null
      key.kept_in: robot.in_room
  unlock:
    wording: unlock the {room} with the {key}
    arguments:
      room: room
      key: key
    requires:
      - room.locked
      - robot.key_clip == key
      - key.opens == room
    makes:
      room.locked: false
  lock:
    wording: lock the {room} with the {key}
    arguments:
      room: room
      key: key
    requires:
      - not room.locked
      - robot.in_room != room
      - robot.key_clip == key
      - key.opens == room
    makes:
      room.locked: true
  grip:
    wording: take hold of the {exhibit}
    arguments:
      exhibit: exhibit
    requires:
      - robot.gripping == None
      - exhibit.location == robot.in_room
      - exhibit.kg <= 25
    makes:
      robot.gripping: exhibit
      exhibit.location: robot
  release:
    wording: set the {exhibit} down
    arguments:
      exhibit: exhibit
    requires:
      - robot.gripping == exhibit
    makes:
      robot.gripping: null
      exhibit.location: robot.in_room
  lights:
    wording: make the lighting in the {room} {level}
    arguments:
      room: room
      level: [dark, dim, bright]
    requires:
      - robot.in_room == room
      - room.lighting != level
    makes:
      room.lighting: level
  photograph:
    wording: photograph the {exhibit}
    arguments:
      exhibit: exhibit
    requires:
      - exhibit.location == robot.in_room
      - robot.in_room.lighting == "bright"
    makes:
      exhibit.photographed: true
  polish:
    wording: polish the floor of the {room}
    arguments:
      room: room
    requires:
      - robot.in_room == room
      - robot.gripping == None
      - room.floor_dirty
    makes:
      room.floor_dirty: false
  collect_leaflets:
    wording: collect a bundle of leaflets
    requires:
      - robot.in_room == "Lobby"
      - robot.leaflets_on_board == 0
    makes:
      robot.leaflets_on_board: 1
  stock_leaflets:
    wording: fill the leaflet stand in the {room}
    arguments:
      room: room
    requires:
      - robot.in_room == room
      - robot.leaflets_on_board > 0
      - not room.has_leaflets
    makes:
      room.has_leaflets: true
      robot.leaflets_on_board: robot.leaflets_on_board - 1
  set_humidity:
    wording: dial the {unit} to {rh} percent relative humidity
    arguments:
      unit: humidifier
      rh: {from: 30, to: 65}
    requires:
      - robot.in_room == unit.location
    makes:
      unit.target_rh: rh
  shred:
    wording: shred the {papers}
    arguments:
      papers: paperwork
    requires:
      - papers.location == robot.in_room
      - not papers.shredded
    makes:
      papers.shredded: true
    irreversible: true
  announce:
    wording: play the {message} announcement
    arguments:
      message: [welcome, closing time]
