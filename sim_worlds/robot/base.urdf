<?xml version="1.0"?>
<!-- An omnidirectional base with a camera mast. PyBullet's Panda is joined to arm_mount. -->
<robot name="saycan_robot">
  <material name="shell"><color rgba="0.93 0.93 0.95 1"/></material>
  <material name="trim"><color rgba="0.2 0.22 0.26 1"/></material>
  <material name="stripe"><color rgba="0.98 0.7 0.1 1"/></material>

  <link name="base_link">
    <inertial>
      <origin xyz="0 0 0"/>
      <mass value="45"/>
      <inertia ixx="2" ixy="0" ixz="0" iyy="2" iyz="0" izz="2"/>
    </inertial>
    <visual>
      <origin xyz="0 0 0.12"/>
      <geometry><cylinder radius="0.28" length="0.21"/></geometry>
      <material name="trim"/>
    </visual>
    <collision>
      <origin xyz="0 0 0.3975"/>
      <geometry><cylinder radius="0.28" length="0.765"/></geometry>
    </collision>
  </link>

  <link name="deck">
    <visual>
      <geometry><cylinder radius="0.27" length="0.04"/></geometry>
      <material name="stripe"/>
    </visual>
  </link>
  <joint name="deck_joint" type="fixed">
    <parent link="base_link"/><child link="deck"/><origin xyz="0 0 0.245"/>
  </joint>

  <link name="arm_mount">
    <visual>
      <origin xyz="-0.08 0 -0.26"/>
      <geometry><cylinder radius="0.22" length="0.52"/></geometry>
      <material name="shell"/>
    </visual>
  </link>
  <joint name="arm_mount_joint" type="fixed">
    <parent link="base_link"/><child link="arm_mount"/><origin xyz="0.08 0 0.78"/>
  </joint>

  <link name="mast">
    <visual>
      <origin xyz="0 0 0.77"/>
      <geometry><box size="0.04 0.06 1.54"/></geometry>
      <material name="trim"/>
    </visual>
    <visual>
      <origin xyz="0.19 0 1.54"/>
      <geometry><box size="0.42 0.06 0.04"/></geometry>
      <material name="trim"/>
    </visual>
    <visual>
      <origin xyz="0.4 0 1.52" rpy="0 1.01 0"/>
      <geometry><box size="0.06 0.18 0.06"/></geometry>
      <material name="trim"/>
    </visual>
  </link>
  <joint name="mast_joint" type="fixed">
    <parent link="base_link"/><child link="mast"/><origin xyz="-0.24 0 0.25"/>
  </joint>

  <!-- z looks forward and 58 degrees down; x points right. -->
  <link name="head_camera_optical_frame"/>
  <joint name="head_camera_joint" type="fixed">
    <parent link="base_link"/><child link="head_camera_optical_frame"/>
    <origin xyz="0.19 0 1.73" rpy="-2.5831 0 -1.5708"/>
  </joint>
</robot>
