"""This generator's own copy of the structure of the figures that it uses."""

from scripts.rules.unbolt.figure import Arm, Figure, Part, Ring, Seat

# A word is a seat, as `part_number<covers@ring.notch`; or `part>after`, `arm=left/right` or
# `ring*notches/open`. A plus joins the members of a list.
_TABLE = """
airship: blade_1_1@propeller.0 blade_2_1@propeller.1 blade_3_1@propeller.2 blade_4_1@propeller.3
  basket_1 basket_2 sandbag_1_1 sandbag_2_1 sandbag_3_1 valve_1<name_plate name_plate_1
  surprise>basket rope=basket/sandbag_1+sandbag_2+sandbag_3 propeller*4/0+1+2

cake_stand: cherry_cake_1 lemon_cake_1 mint_cake_1 gateau_1 gateau_2 doughnut_1 chocolate_ring_1
  eclair_1 eclair_2 eclair_3 surprise>gateau lower=cherry_cake+lemon_cake+mint_cake/gateau
  upper=doughnut+chocolate_ring/eclair

camper_van: body_1<cab_door body_2<side_door body_3<side_door wheel_front_1 wheel_back_1 cab_door_1
  side_door_1 trunk_1<surfboard hamper_1<surfboard surfboard_1
  body>wheel_front+wheel_back+cab_door+side_door+trunk+hamper+surfboard surprise>body

carousel: horse_1_1@ride.0 horse_2_1@ride.1 horse_3_1@ride.2 horse_4_1@ride.3 horse_5_1@ride.4
  horse_6_1@ride.5 tent_1 tent_2 step_1 step_2 surprise>tent ride*6/0+1+5

castle: rose_window_1@rose_window.0 rose_window_2@rose_window.1 rose_window_3@rose_window.2
  rose_window_4@rose_window.3 rose_window_5@rose_window.4 rose_window_6@rose_window.5 left_banner_1
  left_banner_2 left_banner_3 right_banner_1 right_banner_2 right_banner_3 treasure_1<gate gate_1
  crest_1 crest_2 surprise>crest treasure>gate hoist=left_banner/right_banner rose_window*6/0+1+3

crane: girder_1 girder_2 girder_3 crate_1 crate_2 container_1 container_2<sign sign_1 barrier_1
  barrier_2 container>sign crate>container surprise>crate jib=girder/crate+container+sign

cuckoo_clock: face_1@dial.0 face_2@dial.1 face_3@dial.2 face_4@dial.3 face_5@dial.4 left_cone_1
  left_cone_2 left_cone_3 right_cone_1 right_cone_2 right_cone_3 pendulum_1 left_roof_1
  right_roof_1 surprise>pendulum chain=left_cone/right_cone dial*5/0+1+4

ferris_wheel: cabin_1_1@wheel.0 cabin_2_1@wheel.1 cabin_3_1@wheel.2 cabin_4_1@wheel.3
  cabin_5_1@wheel.4 cabin_6_1@wheel.5 booth_1<shutter shutter_1 popcorn_1 booth>shutter
  surprise>popcorn wheel*6/0+1+2+3

lighthouse: lens_1@lamp.0 lens_2@lamp.1 lens_3@lamp.2 lens_4@lamp.3 foot_1<door neck_1 neck_2
  door_1 boat_1 foot>neck+door surprise>boat lamp*4/0+3

music_box: drum_1@drum.0 drum_2@drum.1 drum_3@drum.2 drum_4@drum.3 drum_5@drum.4 spring_1@spring.0
  spring_2@spring.1 spring_3@spring.2 spring_4@spring.3 lid_1 lid_2<score score_1 lid>score
  surprise>lid drum*5/0+1+3 spring*4/0+3

night_mobile: moon_1 moon_2 moon_3 moon_4 comet_1 comet_2 starship_1 starship_2 surprise>moon
  long_arm=moon/comet+starship short_arm=comet/starship

orrery: mercury_1@orbit.0 venus_1@orbit.1 earth_1@orbit.2 mars_1@orbit.3 jupiter_1@orbit.4
  saturn_1@orbit.5 atlas_1<binding binding_1 telescope_1 atlas>binding surprise>telescope
  orbit*6/0+2+3

piggy_bank: penny_1<flank shilling_1<flank+patch crown_1<flank flank_1 flank_2<patch patch_1 head_1
  front_leg_1 hind_leg_1 savings_1 back>penny+shilling+crown+flank+head+savings flank>patch
  surprise>back

projector: full_reel_1@full_reel.0 full_reel_2@full_reel.1 full_reel_3@full_reel.2
  full_reel_4@full_reel.3 full_reel_5@full_reel.4 empty_reel_1@empty_reel.0
  empty_reel_2@empty_reel.1 empty_reel_3@empty_reel.2 empty_reel_4@empty_reel.3 lens_1 cogs_1<hatch
  cogs_2<hatch hatch_1 surprise>lens full_reel*5/0+2 empty_reel*4/1+2+3

robot: left_boot_1 right_boot_1 cogs_1<hatch cogs_2<hatch heart_1<hatch hatch_1 hatch_2 left_arm_1
  right_arm_1 head_1<face head_2<face face_1 chest>cogs+heart+hatch+left_arm+right_arm+head
  head>face surprise>chest

rocket: tanks_1<skirt tanks_2<skirt controls_1<cabin controls_2<cabin skirt_1 cabin_1 nose_1
  left_fin_1 right_fin_1 hull>tanks+controls+skirt+cabin+nose+left_fin+right_fin surprise>hull

sea_mobile: turtle_1 turtle_2 turtle_3 turtle_4 turtle_5 goldfish_1 goldfish_2 sprat_1 sprat_2
  starfish_1 surprise>starfish long_arm=goldfish+sprat/turtle short_arm=sprat/goldfish

seesaw: bunny_balloon_1_1 bunny_balloon_2_1 bunny_balloon_3_1 bunny_balloon_4_1 bear_balloon_1_1
  bear_balloon_2_1 bear_balloon_3_1 bear_balloon_4_1 bear_balloon_5_1 drum_1 block_1
  surprise>drum+block plank=bunny_balloon_1+bunny_balloon_2+bunny_balloon_3+bunny_balloon_4/
  bear_balloon_1+bear_balloon_2+bear_balloon_3+bear_balloon_4+bear_balloon_5

steamboat: paddles_1@paddles.0 paddles_2@paddles.1 paddles_3@paddles.2 paddles_4@paddles.3
  paddles_5@paddles.4 paddles_6@paddles.5 dinghy_1 dinghy_2 dinghy_3 lifeboat_1 lifeboat_2
  lifeboat_3 bow_buoy_1 stern_buoy_1 surprise>dinghy davit=dinghy/lifeboat paddles*6/2+3+4+5

submarine: bunk_1<bow bunk_2<bow engine_1<stern engine_2<stern bow_1 stern_1 tower_1<hatch hatch_1
  propeller_1 clam_1 hull>bunk+engine+bow+stern+tower+propeller surprise>clam tower>hatch

teapot_house: pot_1<door pot_2<left_window pot_3<right_window door_1 left_window_1 right_window_1
  spout_1 handle_1 sugar_1<lid sugar_2<lid lid_1
  pot>door+left_window+right_window+spout+handle+sugar+lid surprise>sugar+pot

toy_train: wheel_front_1 wheel_middle_1 wheel_back_1 boiler_1<tank boiler_2<tank tank_1 funnel_1
  coal_1<wall coal_2<wall wall_1 roof_1 boiler>tank+funnel cab>wall+roof
  chassis>wheel_front+wheel_middle+wheel_back+boiler+cab+coal surprise>chassis

tractor: wheel_front_1@wheel_front.0 wheel_front_2@wheel_front.1 wheel_front_3@wheel_front.2
  wheel_front_4@wheel_front.3 wheel_back_1@wheel_back.0 wheel_back_2@wheel_back.1
  wheel_back_3@wheel_back.2 wheel_back_4@wheel_back.3 wheel_back_5@wheel_back.4
  wheel_back_6@wheel_back.5 bonnet_1<grille grille_1 canopy_1 bonnet>grille surprise>canopy
  wheel_front*4/1+2 wheel_back*6/3+4+5

unicycle: spoke_1_1@spokes.0 spoke_2_1@spokes.1 spoke_3_1@spokes.2 spoke_4_1@spokes.3
  spoke_5_1@spokes.4 top_ball_1 left_ball_1 right_ball_1 honey_pot_1 honey_pot_2 hat_1 drum_1
  surprise>hat top_ball>left_ball+right_ball pole=top_ball+left_ball+right_ball/honey_pot
  spokes*5/1+2+3

water_mill: board_1_1@wheel.0 board_2_1@wheel.1 board_3_1@wheel.2 board_4_1@wheel.3
  board_5_1@wheel.4 doorway_1<door door_1 loft_1 roof_1 doorway>door surprise>doorway wheel*5/0+1

well: left_bucket_1 left_bucket_2 left_bucket_3 left_bucket_4 right_bucket_1 right_bucket_2
  right_bucket_3<towel towel_1 left_stone_1 keystone_1 right_stone_1 right_bucket>towel
  surprise>left_bucket+right_bucket rope=left_bucket/right_bucket+towel

wind_chimes: long_chime_1 long_chime_2 long_chime_3 short_chime_1 short_chime_2 little_chime_1
  little_chime_2 deep_chime_1 deep_chime_2 deep_chime_3 surprise>short_chime+little_chime
  left_cord=long_chime/short_chime right_cord=little_chime/deep_chime

windmill: sail_1_1@sails.0 sail_2_1@sails.1 sail_3_1@sails.2 sail_4_1@sails.3 porch_1<doors doors_1
  flour_1 grain_1 porch>doors surprise>flour sails*4/0+2
"""


def _split(names: str) -> tuple[str, ...]:
    return tuple(names.split("+")) if names else ()


def _parse_seat(word: str) -> Seat:
    word, _, place = word.partition("@")
    name, _, under = word.partition("<")
    ring, _, notch = place.partition(".")
    return Seat(name, name.rpartition("_")[0], _split(under), ring or None, int(notch or 0))


def _parse_figure(text: str) -> Figure:
    title, *words = text.replace("/\n  ", "/").replace("/ ", "/").split()
    parts: dict[str, Part] = {}
    seats: list[Seat] = []
    arms: list[Arm] = []
    rings: list[Ring] = []
    for word in words:
        head, _, tail = word.partition("/")
        if ">" in word:
            name, after = word.split(">")
            parts[name] = Part(name, _split(after))
        elif "=" in word:
            name, left = head.split("=")
            arms.append(Arm(name, _split(left), _split(tail)))
        elif "*" in word:
            name, notches = head.split("*")
            rings.append(Ring(name, int(notches), tuple(map(int, _split(tail)))))
        else:
            seats.append(_parse_seat(word))
            parts[seats[-1].part] = Part(seats[-1].part)
    by_name = tuple(parts[name] for name in sorted(parts))
    return Figure(title.rstrip(":"), by_name, tuple(seats), tuple(arms), tuple(rings))


FIGURES = {figure.name: figure for figure in map(_parse_figure, _TABLE.split("\n\n"))}
